//! Win rates of a computer player: `cargo bench --bench arena`.

fn main() {
    liarsdice::arena();
}
