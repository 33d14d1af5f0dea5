//! Tests of the whole product, through its command line and its real window. They are one binary, to link once.

mod sandbox;
mod window;
