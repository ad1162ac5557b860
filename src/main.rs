fn main() -> std::process::ExitCode {
    replay::main()
}
