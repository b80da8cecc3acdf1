fn main() -> std::process::ExitCode {
    feria::terminal::main()
}
