//! `bestplan serve`: the page and its JSON routes, on loopback only. Nothing is stored or logged.

mod assets;
mod guard;
mod jobs;
mod refusal;
mod routes;

use axum::middleware;
use axum::routing::get;
use bestplan::{Error, Result};
use std::io::Write;
use std::net::Ipv4Addr;
use std::process::ExitCode;
use tokio::net::TcpListener;

const USUAL_PORT: u16 = 17281;

#[derive(clap::Args)]
pub(crate) struct Serve {
    /// 0 picks a free one; by default 17281, or a free one if that is taken
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Don't open the page in a browser
    #[arg(long)]
    no_open: bool,
}

impl Serve {
    pub(crate) fn run(&self) -> Result<ExitCode> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.and_then(|runtime| runtime.block_on(self.serve())).map_err(|cause| {
            Error::new(format!("the page cannot be served: {cause}"))
                .with_hint("choose another --port, or 0 for a free one")
        })?;
        Ok(ExitCode::SUCCESS)
    }

    async fn serve(&self) -> std::io::Result<()> {
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, self.port.unwrap_or(USUAL_PORT))).await {
            Err(_) if self.port.is_none() => TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?,
            bound => bound?,
        };
        let port = listener.local_addr()?.port();
        let address = format!("http://127.0.0.1:{port}/");
        let _ = writeln!(std::io::stdout(), "{address}");
        let _ = writeln!(std::io::stderr(), "The page is at this address until you press Ctrl-C.");
        if !self.no_open {
            // Without a browser, the printed address is enough.
            let _ = open::that_detached(&address);
        }
        let routes =
            routes::routes().fallback(get(assets::serve)).layer(middleware::from_fn_with_state(port, guard::guard));
        axum::serve(listener, routes).await
    }
}
