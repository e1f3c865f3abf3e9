//! Lines of text as they arrive, whatever their line ends, in UTF-8 or (with a BOM) UTF-16.

use anyhow::ensure;
use encoding_rs::{Decoder, UTF_8};
use std::io::BufRead;

/// Far above a row of the widest board with spaces between its cells.
const LONGEST_LINE: usize = 64 * 1024;

pub(super) struct Lines<R> {
    input: R,
    decoder: Decoder,
    /// Text that has been decoded and not yet handed out.
    text: String,
    number: usize,
    /// Whether the last line ended in a carriage return, which a line feed may follow.
    after_return: bool,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input,
            decoder: UTF_8.new_decoder(),
            text: String::new(),
            number: 0,
            after_return: false,
            ended: false,
        }
    }

    /// The number of the last line, counted from 1.
    pub(super) fn number(&self) -> usize {
        self.number
    }

    /// Reads no further than it must, so it never waits for a line that has not been asked for.
    pub(super) fn next_line(&mut self) -> anyhow::Result<Option<String>> {
        loop {
            if let Some(end) = self.text.find(['\n', '\r']) {
                let mut line: String = self.text.drain(..=end).collect();
                let is_return = line.pop() == Some('\r');
                if std::mem::replace(&mut self.after_return, is_return) && !is_return && end == 0 {
                    continue;
                }
                self.number += 1;
                return Ok(Some(line));
            } else if self.ended {
                return Ok(None);
            }
            ensure!(
                self.text.len() <= LONGEST_LINE,
                "line {}: it is longer than {LONGEST_LINE} bytes",
                self.number + 1
            );
            self.read_more()?;
        }
    }

    fn read_more(&mut self) -> std::io::Result<()> {
        let bytes = self.input.fill_buf()?;
        self.ended = bytes.is_empty();
        self.text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let (_, read, _) = self.decoder.decode_to_string(bytes, &mut self.text, self.ended);
        self.input.consume(read);
        if self.ended && !self.text.is_empty() {
            self.text.push('\n');
        }
        Ok(())
    }
}
