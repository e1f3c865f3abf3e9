//! A Gomocup engine in a process of its own.

use super::Terms;
use anyhow::{Context, Result, bail, ensure};
use gomoku::{Game, Point};
use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, sync_channel},
    time::{Duration, Instant},
};

const START_TIME: Duration = Duration::from_secs(30);
const SHORTEST_PAUSE: Duration = Duration::from_millis(1);
const MOST_PAUSES: u32 = 100;
const LONGEST_LINE: u64 = 1 << 16;

pub(super) struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    has_started: bool,
    knows_position: bool,
}

impl Process {
    pub(super) fn launch(words: &[String]) -> Result<Self> {
        let (program, arguments) = words.split_first().context("a player's command is empty")?;
        let spawned = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = spawned.with_context(|| format!("cannot run {program}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = sync_channel(64);
        std::thread::spawn(move || {
            let (mut output, mut bytes) = (BufReader::new(output), Vec::new());
            while output
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut bytes)
                .is_ok_and(|count| count > 0)
            {
                let text = String::from_utf8_lossy(&bytes);
                let mut replies = text.split('\r').map(str::trim).filter(|line| is_reply(line));
                if replies.any(|line| sender.send(line.to_owned()).is_err()) {
                    break;
                }
                bytes.clear();
            }
        });
        Ok(Self { child, input, lines, has_started: false, knows_position: false })
    }

    pub(super) fn start_game(&mut self, terms: &Terms) -> Result<()> {
        self.let_settle();
        let (width, height) = (terms.settings.width(), terms.settings.height());
        let start = if self.has_started {
            "RESTART".into()
        } else if width == height {
            format!("START {width}")
        } else {
            format!("RECTSTART {width},{height}")
        };
        let reply = self.ask(&start, START_TIME)?;
        ensure!(reply == "OK", "{start} was answered with \"{reply}\"");
        self.has_started = true;
        self.knows_position = false;
        let mut info = vec![
            format!("INFO rule {}", terms.settings.rule().gomocup_number()),
            format!("INFO timeout_turn {}", terms.time_ms),
            "INFO timeout_match 0".into(),
            "INFO thread_num 1".into(),
        ];
        info.extend(terms.nodes.map(|nodes| format!("INFO max_node {nodes}")));
        self.send(&info.join("\r\n"))
    }

    pub(super) fn play(&mut self, game: &Game, terms: &Terms) -> Result<Point> {
        let request = match game.last_move() {
            None => "BEGIN".into(),
            Some(last) if self.knows_position => format!("TURN {},{}", last.x, last.y),
            Some(_) => {
                let line = |(index, at): (usize, &Point)| {
                    format!("{},{},{}\r\n", at.x, at.y, 1 + (game.moves().len() - index) % 2)
                };
                format!(
                    "BOARD\r\n{}DONE",
                    game.moves().iter().enumerate().map(line).collect::<String>()
                )
            }
        };
        self.knows_position = true;
        let patience = Duration::from_millis(terms.time_ms + terms.grace_ms);
        let reply = self.ask(&format!("INFO time_left {}\r\n{request}", i32::MAX), patience)?;
        let point = reply
            .split_once(',')
            .and_then(|(x, y)| Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
        point.with_context(|| format!("\"{reply}\" is not a move"))
    }

    fn send(&mut self, lines: &str) -> Result<()> {
        self.input.write_all(format!("{lines}\r\n").as_bytes()).context("the engine has exited")
    }

    fn ask(&mut self, lines: &str, patience: Duration) -> Result<String> {
        self.send(lines)?;
        match self.lines.recv_timeout(patience) {
            Ok(line) => Ok(line),
            Err(RecvTimeoutError::Timeout) => bail!("no answer in {} ms", patience.as_millis()),
            Err(RecvTimeoutError::Disconnected) => bail!("the engine has exited"),
        }
    }

    /// Some engines misread a command that comes in the instant after their move. This pauses, and
    /// where the system can tell, goes on pausing until none of the engine's threads is running.
    pub(super) fn let_settle(&self) {
        let is_running = |thread: std::fs::DirEntry| {
            std::fs::read_to_string(thread.path().join("stat"))
                .is_ok_and(|stat| stat.contains(") R "))
        };
        for _ in 0..MOST_PAUSES {
            std::thread::sleep(SHORTEST_PAUSE);
            let threads = std::fs::read_dir(format!("/proc/{}/task", self.child.id()));
            if !threads.is_ok_and(|threads| threads.flatten().any(is_running)) {
                break;
            }
        }
    }

    /// Processor time so far, where the system tells it.
    pub(super) fn processor_ms(&self) -> Option<u64> {
        const MS_PER_TICK: u64 = 10;
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id())).ok()?;
        let user_and_system = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        user_and_system.map(|ticks| Some(ticks.parse::<u64>().ok()? * MS_PER_TICK)).sum()
    }
}

fn is_reply(line: &str) -> bool {
    !line.is_empty() && !["MESSAGE", "DEBUG"].iter().any(|word| line.starts_with(word))
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.send("END");
        let deadline = Instant::now() + Duration::from_secs(1);
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(5));
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
