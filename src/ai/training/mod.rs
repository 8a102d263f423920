//! Reproduces the data of the `hard` computer player: `cargo run --release --example train`.

pub mod arena;
mod gradient;
mod opponents;
mod policy;
mod solve;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Updates of the net, each from about 1,000 decisions. With 0, it is left alone
    #[arg(long, default_value_t = 36_000)]
    steps: u32,
    /// Passes over each endgame with three dice. With 0, they are left alone
    #[arg(long, default_value_t = 600)]
    passes: u32,
    #[arg(long, default_value = "src/ai/data")]
    folder: PathBuf,
}

pub fn train() -> std::io::Result<()> {
    let Options { seed, steps, passes, folder } = Options::parse();
    if passes > 0 {
        std::fs::write(folder.join("endgames.bin"), solve::table(passes).as_flattened())?;
    }
    if steps > 0 {
        let weights = policy::train(seed, steps).0.into_iter().flat_map(f32::to_le_bytes);
        std::fs::write(folder.join("policy.bin"), weights.collect::<Vec<_>>())?;
    }
    Ok(())
}
