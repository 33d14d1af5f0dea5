//! Every way in which a request can fail, with its status and its cause.

use std::time::Duration;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use miau_content::leaderboard::{NAME_TAKEN, Refusal};

#[derive(Debug)]
pub enum Refused {
    Malformed(String),
    BadName(String),
    /// The code is not that of a day whose scores are taken.
    WrongDay(String),
    NoWin(String),
    TooMuchWork(String),
    NameTaken,
    /// The token is another name's.
    OtherName,
    NoToken,
    NotFound,
    WrongMethod,
    TooSlow,
    TooLarge(usize),
    /// With how long to wait.
    TooOften(Duration),
    /// The cause is in the log.
    Failed,
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let wait = if let Refused::TooOften(wait) = self { Some(wait.as_secs() + 1) } else { None };
        let (status, error, message) = match self {
            Refused::Malformed(cause) => (StatusCode::BAD_REQUEST, "malformed", cause),
            Refused::BadName(cause) => (StatusCode::UNPROCESSABLE_ENTITY, "bad_name", cause),
            Refused::WrongDay(cause) => (StatusCode::UNPROCESSABLE_ENTITY, "wrong_day", cause),
            Refused::NoWin(cause) => (StatusCode::UNPROCESSABLE_ENTITY, "no_win", cause),
            Refused::TooMuchWork(cause) => (StatusCode::UNPROCESSABLE_ENTITY, "too_much_work", cause),
            Refused::NameTaken => {
                (StatusCode::CONFLICT, NAME_TAKEN, "this name is taken; send its token, or choose another".into())
            }
            Refused::OtherName => (StatusCode::FORBIDDEN, "other_name", "this token belongs to another name".into()),
            Refused::NoToken => {
                (StatusCode::UNAUTHORIZED, "no_token", "expected a name's token, as Authorization: Bearer TOKEN".into())
            }
            Refused::NotFound => {
                (StatusCode::NOT_FOUND, "not_found", "there is nothing here; /openapi.json lists the routes".into())
            }
            Refused::WrongMethod => {
                (StatusCode::METHOD_NOT_ALLOWED, "wrong_method", "this route does not take that method".into())
            }
            Refused::TooSlow => (StatusCode::REQUEST_TIMEOUT, "too_slow", "the body did not arrive in time".into()),
            Refused::TooLarge(most) => {
                (StatusCode::PAYLOAD_TOO_LARGE, "too_large", format!("a body may have at most {most} bytes"))
            }
            Refused::TooOften(_) => {
                (StatusCode::TOO_MANY_REQUESTS, "too_often", "too many requests; try again later".into())
            }
            Refused::Failed => (
                StatusCode::SERVICE_UNAVAILABLE,
                "failed",
                "the database cannot be used just now; try again later".into(),
            ),
        };
        let wait = wait.map(|seconds| [(header::RETRY_AFTER, seconds.to_string())]);
        let challenge = (status == StatusCode::UNAUTHORIZED).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (status, wait, challenge, Json(Refusal { error: error.into(), message })).into_response()
    }
}
