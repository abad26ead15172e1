//! Compiles the cases in `fail/`, `warn/` and `pass/`. `TRYBUILD=overwrite` rewrites their snapshots.

mod blueprints;
mod snapshots;

#[test]
fn cases() {
    blueprints::install();
    // With no passing case among them, trybuild checks all of these in one run of cargo.
    let failing = trybuild::TestCases::new();
    failing.compile_fail("fail/*.rs");
    // Only a case that fails has a snapshot, so these deny warnings.
    failing.compile_fail("warn/*.rs");
    drop(failing);
    trybuild::TestCases::new().pass("pass/*.rs");
}
