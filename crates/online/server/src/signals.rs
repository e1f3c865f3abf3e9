//! Signals from the operating system.

/// Completes on Ctrl-C or SIGTERM, which are heard from the moment of this call.
#[cfg(unix)]
pub(crate) fn stop_signal() -> impl Future<Output = ()> {
    use tokio::signal::unix::{SignalKind, signal};
    let signals = signal(SignalKind::interrupt()).ok().zip(signal(SignalKind::terminate()).ok());
    async move {
        let Some((mut interrupt, mut terminate)) = signals else {
            return std::future::pending().await;
        };
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
}

/// Makes a write past `ulimit -f` fail like one to a full disk. By default it kills the process.
pub(crate) fn survive_file_size_limit() {
    // The handler stays when its stream is dropped.
    #[cfg(unix)]
    drop(tokio::signal::unix::signal(libc::SIGXFSZ.into()));
}

#[cfg(not(unix))]
pub(crate) async fn stop_signal() {
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}
