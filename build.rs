//! On Linux, makes SQLite commit with `fdatasync`, however the bot is installed.
//!
//! SQLite has a flag for this, but a package cannot pass flags to its dependencies, so the linker redirects the call.

fn main() {
    const SOURCE: &str = "src/store/fdatasync.c";
    println!("cargo::rerun-if-changed={SOURCE}");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        for object in cc::Build::new().file(SOURCE).compile_intermediates() {
            println!("cargo::rustc-link-arg={}", object.display());
        }
        // The object comes after the C library, so that is named again. A static executable crashes with the shared one.
        let is_static =
            std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|list| list.contains("crt-static"));
        println!("cargo::rustc-link-arg=-Wl,--wrap=fsync,{}", if is_static { "-l:libc.a" } else { "-lc" });
    }
}
