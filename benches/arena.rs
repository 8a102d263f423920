//! Win rates of a computer player: `cargo bench --features train --bench arena`.

fn main() {
    liarsdice::arena();
}
