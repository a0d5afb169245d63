//! Runs the scripts that labs export.

use std::io::Write;
use std::process::{Command, Stdio};

/// What Python prints, given these arguments and this input.
pub fn output(arguments: &[&str], input: &str) -> String {
    let mut python = Command::new("python3")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("python3 must be on PATH");
    let stdin = python.stdin.take();
    stdin.unwrap().write_all(input.as_bytes()).unwrap();
    let output = python.wait_with_output().unwrap();
    assert!(
        output.status.success(),
        "Python failed: its message is above"
    );
    String::from_utf8(output.stdout).unwrap()
}

/// A warning counts as a failure.
pub fn printed_by(script: &str) -> String {
    output(&["-W", "error", "-"], script)
}
