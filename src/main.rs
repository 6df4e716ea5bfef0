fn main() -> std::process::ExitCode {
    wardroom::run()
}
