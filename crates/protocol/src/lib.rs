//! Messages between the page, the workers and the server.
