//! Cargo cannot see which files `include_dir!` reads.

fn main() {
    for folder in ["src/web/page", "tests/regression/tactics", "tests/regression/vectors"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
