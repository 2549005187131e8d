//! HTTP on the loopback address: the page and its files under `/TOKEN/`, and its questions at `/TOKEN/ask`.

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Either, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::{task, time};

use super::editor::Editor;
use super::gate::Gate;
use super::question::Question;
use super::reply::{self, Lines};
use super::running::Running;
use super::{answers, page};

/// Room for the longest list of kept layouts.
const MOST_BODY_BYTES: usize = 256 * 1024;
/// A browser also sends the cookies of every other program on localhost.
const MOST_HEAD_BYTES: usize = 64 * 1024;
const MOST_TIME_TO_ASK: Duration = Duration::from_secs(30);
const MOST_JOBS_AT_ONCE: usize = 32;
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'self' 'unsafe-inline'; \
    script-src 'self'; connect-src 'self'; frame-ancestors 'none'";

type Response = hyper::Response<Either<Full<Bytes>, Lines>>;
type Refusal = (StatusCode, String);

pub(crate) struct Server {
    runtime: Runtime,
    listener: TcpListener,
    site: Arc<Site>,
}

struct Site {
    editor: Editor,
    gate: Gate,
    running: Running,
    page: Bytes,
}

impl Server {
    /// It takes the first of `ports` that is free. Port 0 is any.
    pub fn bind(editor: Editor, ports: &[u16]) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(MOST_JOBS_AT_ONCE)
            .build()?;
        let addresses =
            Vec::from_iter(ports.iter().map(|&port| (Ipv4Addr::LOCALHOST, port).into()));
        let listener = runtime.block_on(TcpListener::bind::<&[SocketAddr]>(&addresses))?;
        let gate = Gate::new(listener.local_addr()?.port())?;
        let page = page::of(&editor, &gate.root())?.into();
        let site = Arc::new(Site { editor, gate, running: Running::default(), page });
        Ok(Self { runtime, listener, site })
    }

    pub fn port(&self) -> u16 {
        self.site.gate.port
    }

    /// With its token.
    pub fn address(&self) -> String {
        self.site.gate.address()
    }

    pub fn serve(self) -> ! {
        self.runtime.block_on(async {
            loop {
                match self.listener.accept().await {
                    Ok((stream, _)) => drop(task::spawn(converse(stream, self.site.clone()))),
                    // The client gave up, or there is no descriptor free until another does.
                    Err(_) => time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await,
                }
            }
        })
    }
}

async fn converse(stream: TcpStream, site: Arc<Site>) {
    // Otherwise each short line would wait 40 ms for the one before to be acknowledged.
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request| {
        let site = site.clone();
        async move {
            let refusal = |(status, text)| whole(status, "text/plain; charset=utf-8", text);
            Ok::<_, Infallible>(route(request, site).await.unwrap_or_else(refusal))
        }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(MOST_TIME_TO_ASK)
        .max_buf_size(MOST_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    // A page cancels a question by hanging up, so a broken connection is no news.
    let _ = connection.await;
}

async fn route(request: Request<Incoming>, site: Arc<Site>) -> Result<Response, Refusal> {
    let path = site.gate.admit(&request).map_err(|why| (StatusCode::FORBIDDEN, why))?;
    let not_found = || (StatusCode::NOT_FOUND, "There is no such page.".into());
    match (request.method(), path) {
        (&Method::GET | &Method::HEAD, "") => {
            Ok(whole(StatusCode::OK, "text/html; charset=utf-8", site.page.clone()))
        }
        (&Method::POST, "ask") => {
            let question = read_question(request.into_body()).await?;
            let (reply, lines) = reply::channel(site.running.begin(&question));
            task::spawn_blocking(move || {
                answers::answer(&site.editor, &site.running, question, &reply)
            });
            Ok(response(StatusCode::OK, "application/x-ndjson", Either::Right(lines)))
        }
        (&Method::GET, path) => {
            let (kind, text) = page::file(path).ok_or_else(not_found)?;
            Ok(whole(StatusCode::OK, kind, text))
        }
        _ => Err(not_found()),
    }
}

async fn read_question(body: Incoming) -> Result<Question, Refusal> {
    let too_large = || {
        let text = format!("A request may hold at most {} KiB.", MOST_BODY_BYTES / 1024);
        (StatusCode::PAYLOAD_TOO_LARGE, text)
    };
    if body.size_hint().lower() > MOST_BODY_BYTES as u64 {
        return Err(too_large());
    }
    let bad = |cause: String| (StatusCode::BAD_REQUEST, format!("Bad request: {cause}."));
    match time::timeout(MOST_TIME_TO_ASK, Limited::new(body, MOST_BODY_BYTES).collect()).await {
        Ok(Ok(body)) => serde_json::from_slice(&body.to_bytes()).map_err(|it| bad(it.to_string())),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(error)) => Err(bad(error.to_string())),
        Err(_) => Err((StatusCode::REQUEST_TIMEOUT, "The request never came to its end.".into())),
    }
}

fn whole(status: StatusCode, kind: &'static str, body: impl Into<Bytes>) -> Response {
    response(status, kind, Either::Left(Full::new(body.into())))
}

fn response(status: StatusCode, kind: &'static str, body: Either<Full<Bytes>, Lines>) -> Response {
    let mut response = Response::new(body);
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
        // The address holds the token.
        (header::REFERRER_POLICY, "same-origin"),
    ];
    response.headers_mut().extend(headers.map(|(name, it)| (name, HeaderValue::from_static(it))));
    response
}
