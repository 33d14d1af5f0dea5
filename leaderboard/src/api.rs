//! The routes.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{HttpBody, to_bytes};
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, Request, State};
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post};
use axum::{Extension, Json, Router};
use jiff::civil::Date;
use miau_content::leaderboard::{Post, Receipt, Standings, clean_name, name_key, open_days, rank};
use serde::Deserialize;
use serde_json::json;
use tower_http::cors::{Any, CorsLayer};

use crate::limits::{Client, Limits};
use crate::log::Log;
use crate::referee::Referee;
use crate::refusal::Refused;
use crate::store::{Cursor, Entry, Recorded, Store, StoreError, Token};
use crate::{Calendar, page};

const OPENAPI: &str = include_str!("../openapi.json");
const LARGEST_BODY: usize = 8 << 10;
const BODY_PATIENCE: Duration = Duration::from_secs(5);
const USUAL_PAGE: u32 = 50;
const LARGEST_PAGE: u32 = 200;
const HOUSEKEEPING: Duration = Duration::from_secs(20);

pub struct Board {
    pub store: Store,
    pub referee: Referee,
    pub limits: Limits,
    pub log: Log,
    pub today: Calendar,
}

type Shared = State<Arc<Board>>;
type Day = Result<Path<String>, PathRejection>;
type Paging = Result<Query<Page>, QueryRejection>;

#[derive(Deserialize)]
struct Page {
    after: Option<String>,
    limit: Option<u32>,
}

impl Board {
    pub async fn keep_house(&self) {
        loop {
            self.referee.prepare((self.today)()).await;
            self.limits.forget_the_quiet();
            tokio::time::sleep(HOUSEKEEPING).await;
        }
    }

    fn failed(&self, error: StoreError) -> Refused {
        self.log.note(format_args!("the database failed: {error}"));
        Refused::Failed
    }

    fn standings(&self, date: Date, paging: Paging) -> Result<Standings, Refused> {
        let Query(Page { after, limit }) = paging.map_err(|rejection| Refused::Malformed(rejection.body_text()))?;
        let limit = limit.unwrap_or(USUAL_PAGE);
        if !(1..=LARGEST_PAGE).contains(&limit) {
            return Err(Refused::Malformed(format!("limit: expected 1 to {LARGEST_PAGE}")));
        }
        let after = after.map_or(Some(Cursor::default()), |text| Cursor::parse(&text));
        let after = after.ok_or_else(|| Refused::Malformed("after: expected the `next` of a page".into()))?;
        let is_closed = open_days((self.today)()).iter().all(|&open| date < open);
        self.store.standings(date, after, limit, is_closed).map_err(|error| self.failed(error))
    }
}

pub fn router(board: Arc<Board>) -> Router {
    // No cookie is ever read, so any site may ask.
    let cors = CorsLayer::new().allow_origin(Any).allow_methods([Method::GET, Method::POST, Method::DELETE]);
    let cors = cors.allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE]).max_age(Duration::from_secs(3600));
    Router::new()
        .route("/", get(todays_page))
        .route("/daily/{date}", get(days_page))
        .route("/health", get(health))
        .route("/openapi.json", get(async || ([(header::CONTENT_TYPE, "application/json")], OPENAPI)))
        .route("/v1/daily/{date}", get(daily))
        .route("/v1/scores", post(post_score).delete(delete_all))
        .route("/v1/scores/{date}", delete(delete_one))
        .fallback(async || Refused::NotFound)
        .method_not_allowed_fallback(async || Refused::WrongMethod)
        .layer(from_fn_with_state(board.clone(), admit))
        .layer(cors)
        .with_state(board)
}

async fn admit(State(board): Shared, Extension(client): Extension<Client>, request: Request, next: Next) -> Response {
    match board.limits.admit_request(client, request.method().is_safe()) {
        Ok(()) => ([(header::X_CONTENT_TYPE_OPTIONS, "nosniff")], next.run(request).await).into_response(),
        Err(refused) => refused.into_response(),
    }
}

fn date_in(day: Day) -> Result<Date, Refused> {
    let date = day.ok().and_then(|Path(text)| text.parse::<Date>().ok().filter(|date| date.to_string() == text));
    date.filter(|date| date.year() > 0).ok_or_else(|| Refused::Malformed("expected a date such as 2027-03-14".into()))
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

async fn health(State(board): Shared) -> Result<impl IntoResponse, Refused> {
    board.store.check().map_err(|error| board.failed(error))?;
    Ok(Json(json!({ "status": "ok", "today": (board.today)().to_string() })))
}

async fn daily(State(board): Shared, day: Day, paging: Paging) -> Result<Json<Standings>, Refused> {
    board.standings(date_in(day)?, paging).map(Json)
}

async fn todays_page(board: Shared, paging: Paging) -> Result<Response, Refused> {
    let today = (board.today)();
    Ok(page::show(&board.standings(today, paging)?, today, today, "daily/"))
}

async fn days_page(State(board): Shared, day: Day, paging: Paging) -> Result<Response, Refused> {
    let date = date_in(day)?;
    Ok(page::show(&board.standings(date, paging)?, date, (board.today)(), ""))
}

async fn read_post(request: Request) -> Result<Post, Refused> {
    let (head, body) = request.into_parts();
    if body.size_hint().lower() > LARGEST_BODY as u64 {
        return Err(Refused::TooLarge(LARGEST_BODY));
    }
    let bytes =
        tokio::time::timeout(BODY_PATIENCE, to_bytes(body, LARGEST_BODY)).await.map_err(|_| Refused::TooSlow)?;
    let text = miau_engine::data::decode_text(&bytes.map_err(|_| Refused::TooLarge(LARGEST_BODY))?);
    let expected = |cause: String| Refused::Malformed(format!("expected JSON with a name and a code: {cause}"));
    let text = text.map_err(|problem| expected(problem.message))?;
    let post: Post = serde_json::from_str(&text).map_err(|error| expected(error.to_string()))?;
    Ok(Post { token: bearer(&head.headers).map(String::from).or(post.token), ..post })
}

async fn post_score(
    State(board): Shared,
    Extension(client): Extension<Client>,
    request: Request,
) -> Result<impl IntoResponse, Refused> {
    let post = read_post(request).await?;
    let (name, offered) =
        (clean_name(&post.name).map_err(Refused::BadName)?, post.token.as_deref().and_then(Token::parse));
    board.limits.admit_name(client, (name_key(&name), &offered))?;
    let win = board.referee.verify(&post.code, (board.today)()).await?;
    let (date, token) = (win.date, offered.map_or_else(Token::random, Ok).map_err(|error| board.failed(error))?);
    let entry = Entry { name, token: token.clone(), date, moves: win.moves, inputs: win.inputs };
    let (name, moves, is_new_name) = match board.store.record(entry).await.map_err(|error| board.failed(error))? {
        Recorded::Kept { name, best, is_new_name } => (name, best, is_new_name),
        Recorded::NameTaken => return Err(Refused::NameTaken),
        Recorded::TokenOfAnother => return Err(Refused::OtherName),
    };
    board.log.note(format_args!("{name:?} won {date} in {} moves", win.moves));
    let histogram = board.store.histogram(date).map_err(|error| board.failed(error))?;
    let (rank, players) = (rank(&histogram, moves), histogram.iter().map(|bar| bar.players).sum());
    let token = is_new_name.then(|| token.into_text());
    let receipt = Receipt { date: date.to_string(), name, moves, rank, players, histogram, token };
    Ok((StatusCode::CREATED, [(header::CACHE_CONTROL, "no-store")], Json(receipt)))
}

async fn delete_all(State(board): Shared, headers: HeaderMap) -> Result<StatusCode, Refused> {
    delete_scores(&board, &headers, None).await
}

async fn delete_one(State(board): Shared, headers: HeaderMap, day: Day) -> Result<StatusCode, Refused> {
    delete_scores(&board, &headers, Some(date_in(day)?)).await
}

async fn delete_scores(board: &Board, headers: &HeaderMap, date: Option<Date>) -> Result<StatusCode, Refused> {
    let token = bearer(headers).and_then(Token::parse).ok_or(Refused::NoToken)?;
    let is_known = board.store.delete(token, date).await.map_err(|error| board.failed(error))?;
    if is_known { Ok(StatusCode::NO_CONTENT) } else { Err(Refused::NoToken) }
}
