//! Man pages and shell completions, made from the same definitions as `--help`.

use std::io::{self, Write};

use clap::{Command, ValueEnum};
use clap_complete::Shell;
use clap_mangen::Man;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Manual {
    Man,
    Bash,
    Fish,
    Zsh,
}

impl Manual {
    /// Meson runs `PROGRAM --generate KIND` for each. If that is the command line, this answers it.
    pub fn generate_if_asked(mut command: Command) -> Option<io::Result<()>> {
        let arguments: Vec<_> = std::env::args_os().skip(1).collect();
        let kind = match &arguments[..] {
            [option, kind] if option == "--generate" => {
                Self::from_str(kind.to_str()?, false).ok()?
            }
            _ => return None,
        };
        let name = command.get_name().to_owned();
        let mut text = Vec::new();
        let shell = match kind {
            Self::Man => return Some(man_page(command, &mut io::stdout())),
            Self::Bash => Shell::Bash,
            Self::Fish => Shell::Fish,
            Self::Zsh => Shell::Zsh,
        };
        clap_complete::generate(shell, &mut command, name, &mut text);
        // For bash, clap_complete spells a name with a hyphen in two ways that never meet.
        let script = String::from_utf8_lossy(&text).replace("feria__subcmd__cli", "feria__cli");
        Some(io::stdout().write_all(script.as_bytes()))
    }
}

/// One page, with a section for each command of each game.
fn man_page(command: Command, out: &mut impl Write) -> io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone()).section(if command.has_subcommands() { "1" } else { "6" });
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for leaf in command.get_subcommands().flat_map(Command::get_subcommands) {
        writeln!(
            out,
            ".SH \"{}\"\n{}",
            leaf.get_bin_name().unwrap_or_default(),
            leaf.get_about().unwrap_or_default()
        )?;
        let page = Man::new(leaf.clone());
        let mut text = Vec::new();
        page.render_synopsis_section(&mut text)?;
        page.render_options_section(&mut text)?;
        let text = String::from_utf8_lossy(&text);
        write!(
            out,
            "{}",
            text.replace(".SH SYNOPSIS", ".PP")
                .replace(".SH OPTIONS\n", "")
        )?;
    }
    writeln!(out, ".SH SEE ALSO\n.BR feria (6),\n.BR feria-cli (1)")
}
