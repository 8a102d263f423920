fn main() -> std::process::ExitCode {
    liarsdice::run()
}
