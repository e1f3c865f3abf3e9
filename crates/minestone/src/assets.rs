//! The site, as the build script left it.

use server::Asset;

pub(crate) static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));
