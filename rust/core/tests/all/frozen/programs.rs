//! A program written against a release keeps compiling. Each of these uses every public item that its
//! release added: functions with their signatures, fields, variants, constants, and the traits that types
//! have. It builds and matches whatever is exhaustive, and implements each trait with no more than it must.

#![allow(unused, nonstandard_style, clippy::all)]

mod first {
    include!("../../frozen/1/api.rs");
}

mod second {
    include!("../../frozen/2/api.rs");
}
