//! How sound the grades and the puzzles are: `cargo bench --features train --bench coach`.

fn main() {
    liarsdice::coach_benchmark();
}
