//! Reproduces the data of the `hard` computer player: `cargo run --release --example train`.

fn main() -> std::io::Result<()> {
    liarsdice::train()
}
