//! How sound the grades and the puzzles are: `cargo bench --bench coach`.

fn main() {
    liarsdice::coach_benchmark();
}
