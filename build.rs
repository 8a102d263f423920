fn main() {
    // So that `sqlx::migrate!` sees a new file.
    println!("cargo:rerun-if-changed=migrations");
}
