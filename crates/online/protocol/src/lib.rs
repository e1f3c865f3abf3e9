//! Messages between a room's page and the server.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

pub mod room;
