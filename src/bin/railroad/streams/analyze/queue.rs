//! Reading requests ahead of their searches, so that one can end those before it.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Weak};
use std::thread;

use super::request::{self, Action, Request};
use super::{Plan, Question, Source, Subject};
use crate::notation::GameOptions;
use crate::streams::lines::LineReader;
use crate::view::Failure;

/// Room for a list of all the moves of any position, several times over.
pub const MAX_REQUEST_BYTES: usize = 1 << 20;
/// A waiting request takes one place for each KiB or part of one, which bounds their memory.
const PLACES: usize = 1 << 14;

/// A request, or `None` in each further place of a long one.
type Place = Option<Box<io::Result<(Arc<Source>, Result<Request, Failure>)>>>;

/// The questions of each request, as the lines come. `rules` and `plan` give what one leaves out.
pub fn requests(
    input: impl Read + Send + 'static,
    rules: GameOptions,
    plan: Plan,
) -> io::Result<impl Iterator<Item = io::Result<Vec<Question>>> + Send> {
    let (sender, waiting) = mpsc::sync_channel(PLACES);
    thread::Builder::new().spawn(move || {
        if let Err(error) = read_all(LineReader::new(input, MAX_REQUEST_BYTES), &sender) {
            // Nobody may be listening any more.
            let _ = sender.send(Some(Box::new(Err(error))));
        }
    })?;
    Ok(waiting.into_iter().flatten().map(move |read| {
        let (source, request) = (*read)?;
        Ok(match request {
            Ok(Request::Action(action)) => {
                vec![Question { source, subject: Subject::Action(action) }]
            }
            Ok(Request::Query(query)) => match query.resolve(&rules, &plan) {
                Ok((game, move_numbers, plan)) => source.questions(&game, move_numbers, plan),
                Err(why) => source.refused(why),
            },
            Err(why) => source.refused(why),
        })
    }))
}

fn read_all(mut reader: LineReader, waiting: &SyncSender<Place>) -> io::Result<()> {
    let mut unanswered = VecDeque::<Weak<Source>>::new();
    while let Some(line) = reader.next_piece()? {
        let Some((id, request)) = request::read(&line) else { continue };
        if let Ok(Request::Action(action)) = &request {
            for source in unanswered.iter().filter_map(Weak::upgrade) {
                let is_spared = matches!(action, Action::Terminate { terminate_id } if *terminate_id != source.id);
                source.is_terminated.fetch_or(!is_spared, Relaxed);
            }
        }
        while unanswered.front().is_some_and(|oldest| oldest.strong_count() == 0) {
            unanswered.pop_front();
        }
        let source = Arc::new(Source { id, ..Source::default() });
        unanswered.push_back(Arc::downgrade(&source));
        let places = std::iter::once(Some(Box::new(Ok((source, request)))));
        for place in places.chain((0..line.text.len() >> 10).map(|_| None)) {
            waiting.send(place).map_err(|_| io::ErrorKind::BrokenPipe)?;
        }
    }
    Ok(())
}
