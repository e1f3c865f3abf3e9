//! `minestone serve`, through its HTTP routes and sockets on loopback.

mod client;
mod creating;
#[cfg(unix)]
mod durability;
mod host;
mod limits;
mod playing;
mod site;
