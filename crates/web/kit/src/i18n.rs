//! Messages in English, Simplified Chinese and Vietnamese. The translations are model-written.

use std::cell::Cell;
use std::fmt::{Display, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    English,
    Chinese,
    Vietnamese,
}

impl Lang {
    pub const ALL: [Self; 3] = [Self::English, Self::Chinese, Self::Vietnamese];

    /// Reads a language tag such as `zh-CN`, whatever its region and letter case.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.trim_ascii().split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|lang| lang.tag().eq_ignore_ascii_case(primary))
    }

    pub const fn tag(self) -> &'static str {
        ["en", "zh", "vi"][self as usize]
    }

    /// The language of the element that is running.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// The runtime calls this before it enters a component, so elements can differ.
    pub fn make_current(self) {
        CURRENT.set(self);
    }
}

thread_local! {
    static CURRENT: Cell<Lang> = const { Cell::new(Lang::English) };
}

/// One message in every language. `{0}` to `{9}` are filled by [`Text::fill`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static [&'static str; 3]);

impl Text {
    /// Stops the build when a translation is empty or has other blanks than the English.
    pub const fn new(forms: &'static [&'static str; 3]) -> Self {
        assert!(!forms[0].is_empty() && !forms[1].is_empty() && !forms[2].is_empty());
        assert!(blanks(forms[0]) == blanks(forms[1]) && blanks(forms[0]) == blanks(forms[2]));
        Self(forms)
    }

    pub fn get(self) -> &'static str {
        self.0[Lang::current() as usize]
    }

    /// Blanks inside `values` stay as they are, so users' text is safe here.
    pub fn fill(self, values: &[&dyn Display]) -> String {
        let (mut filled, mut rest) = (String::with_capacity(64), self.get());
        while let Some(start) = rest.bytes().position(|byte| byte == b'{') {
            filled.push_str(&rest[..start]);
            if let [_, digit @ b'0'..=b'9', b'}', ..] = rest.as_bytes()[start..]
                && let Some(value) = values.get(usize::from(digit - b'0'))
            {
                let _ = write!(filled, "{value}");
                rest = &rest[start + 3..];
            } else {
                filled.push('{');
                rest = &rest[start + 1..];
            }
        }
        filled.push_str(rest);
        filled
    }
}

impl Display for Text {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.get())
    }
}

impl From<Text> for std::borrow::Cow<'static, str> {
    fn from(text: Text) -> Self {
        Self::Borrowed(text.get())
    }
}

const fn blanks(form: &str) -> u16 {
    let (mut rest, mut found) = (form.as_bytes(), 0);
    while let [first, tail @ ..] = rest {
        if let (b'{', [digit @ b'0'..=b'9', b'}', ..]) = (*first, tail) {
            found |= 1 << (*digit - b'0');
        }
        rest = tail;
    }
    found
}

/// Declares [`Text`] constants: `NAME: "English", "中文", "Tiếng Việt";`.
///
/// A missing translation fails the build:
/// ```compile_fail
/// web_kit::messages! { pub HELLO: "Hello", "你好"; }
/// ```
/// So does one that drops a blank:
/// ```compile_fail
/// web_kit::messages! { pub HELLO: "Hello {0}", "你好", "Chào {0}"; }
/// ```
#[macro_export]
macro_rules! messages {
    ($($visibility:vis $name:ident: $en:literal, $zh:literal, $vi:literal;)*) => {
        $($visibility const $name: $crate::i18n::Text = $crate::i18n::Text::new(&[$en, $zh, $vi]);)*
    };
}

/// `value` with a fixed number of decimals, without the standard library's large float printer.
pub fn decimal(value: f64, decimals: u32) -> String {
    let unit = 10u64.pow(decimals);
    let scaled = (value.abs() * unit as f64).round() as u64;
    let sign = if value < 0.0 && scaled > 0 { "-" } else { "" };
    match decimals as usize {
        0 => format!("{sign}{scaled}"),
        width => format!("{sign}{}.{:0width$}", scaled / unit, scaled % unit),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    messages! { BEATS: "{0} beats {1}", "{1}输给{0}", "{0} thắng {1}"; }

    #[test]
    fn blanks_are_filled_in_each_languages_order() {
        Lang::Chinese.make_current();
        assert_eq!(BEATS.fill(&[&"A", &2]), "2输给A");
    }

    #[test]
    fn a_name_that_looks_like_a_blank_stays_text() {
        assert_eq!(BEATS.fill(&[&"{1}", &"B"]), "{1} beats B");
    }

    #[test]
    fn tags_match_whatever_their_region_and_case() {
        assert_eq!(Lang::from_tag(" ZH-hans-CN"), Some(Lang::Chinese));
        assert_eq!(Lang::from_tag("vi_VN"), Some(Lang::Vietnamese));
        assert_eq!(Lang::from_tag("fr"), None);
    }

    #[test]
    fn decimals_are_rounded_and_padded() {
        assert_eq!(decimal(1.0496, 3), "1.050");
        assert_eq!(decimal(-0.001, 2), "0.00");
        assert_eq!(decimal(-2.6, 0), "-3");
    }
}
