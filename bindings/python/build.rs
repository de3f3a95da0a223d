fn main() {
    // `convert::plain` needs to know whether Python has a GIL.
    pyo3_build_config::use_pyo3_cfgs();
}
