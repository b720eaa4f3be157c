//! Compiles the few calls of MPI against the system's library, whose types differ between vendors.

fn main() {
    println!("cargo::rerun-if-changed=src/mpi/calls.c");
    #[cfg(feature = "mpi")]
    {
        let library = build_probe_mpi::probe().expect("the mpi feature needs an installed MPI");
        cc::Build::new().file("src/mpi/calls.c").includes(&library.include_paths).compile("calls");
        for folder in &library.lib_paths {
            println!("cargo::rustc-link-search=native={}", folder.display());
        }
        for name in &library.libs {
            println!("cargo::rustc-link-lib={name}");
        }
    }
}
