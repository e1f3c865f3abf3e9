//! The real server, started again for each build. Rooms outlive that, as they do any restart.

use anyhow::Result;
use server::{Asset, Config, Server};
use site_builder::Files;
use std::path::PathBuf;
use std::thread::JoinHandle;
use tokio::sync::oneshot;

pub(crate) struct Host {
    config: Config,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Host {
    pub(crate) fn new(data: PathBuf, port: u16) -> Self {
        let mut config = Config::new(data);
        config.port = port;
        Self { config, running: None }
    }

    /// Returns the site's address.
    pub(crate) fn serve(&mut self, files: Files) -> Result<String> {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
        // The server wants files that live for good, so only those that changed are kept anew.
        let asset = |(path, bytes): (String, Vec<u8>)| {
            let known = self.config.assets.iter().find(|it| it.path == path && it.bytes == bytes);
            known.copied().unwrap_or_else(|| Asset {
                path: path.leak(),
                bytes: bytes.leak(),
                brotli: None,
                gzip: None,
            })
        };
        self.config.assets = Vec::from_iter(files.into_iter().map(asset)).leak();
        let server = Server::bind(self.config.clone())?;
        let address = server.address();
        self.config.port = address.port();
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(|| server.run_until(async { _ = stopped.await }));
        self.running = Some((stop, thread));
        Ok(format!("http://{address}/"))
    }
}
