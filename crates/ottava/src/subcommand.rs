//! What the command does other than run a program.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::arguments::Arguments;
use crate::interrupt;
use crate::order::Order;

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Register the Jupyter kernel, or serve as it
    Kernel {
        /// Make the kernel "ottava" known to Jupyter
        #[arg(long)]
        install: bool,

        /// Install in the Python environment at FOLDER, instead of for the user
        #[arg(long, value_name = "FOLDER", conflicts_with = "connection_file")]
        prefix: Option<PathBuf>,

        /// The file in which Jupyter says where to listen
        #[arg(required_unless_present = "install", conflicts_with = "install")]
        connection_file: Option<PathBuf>,

        /// Some clients append their own arguments
        #[arg(hide = true, trailing_var_arg = true, allow_hyphen_values = true)]
        ignored: Vec<String>,
    },

    /// Speak the Debug Adapter Protocol on standard input and output
    Dap,

    /// Turn callgrind profiles of a native program into an ordering file for its linker
    Order(Order),

    /// Print the script that completes this command's options in a shell
    Completions { shell: Shell },

    /// Print the man page
    Manual,
}

impl Subcommand {
    /// Gives the exit status.
    pub fn run(&self, arguments: &Arguments) -> io::Result<i32> {
        let mut text = Vec::new();
        match self {
            Self::Kernel { connection_file: Some(file), .. } => {
                let options = arguments.session_options();
                return ottava_jupyter::serve(file, options, interrupt::forward_to);
            }
            Self::Kernel { prefix, .. } => {
                let folder = ottava_jupyter::install(prefix.as_deref())?;
                writeln!(text, "Installed the kernel \"ottava\" in {}", folder.display())?;
            }
            Self::Dap => return ottava_dap::serve(arguments.session_options()).map(|()| 0),
            Self::Order(order) => return order.print().map(|()| 0),
            Self::Completions { shell } => {
                clap_complete::generate(*shell, &mut Arguments::command(), "ottava", &mut text);
            }
            Self::Manual => clap_mangen::Man::new(Arguments::command()).render(&mut text)?,
        }
        io::stdout().write_all(&text).map(|()| 0)
    }
}
