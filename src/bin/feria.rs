fn main() -> std::process::ExitCode {
    feria::ui::main()
}
