//! Reproduces the data of the `hard` computer player: `cargo run --release --features train --example train`.

fn main() -> std::io::Result<()> {
    liarsdice::train()
}
