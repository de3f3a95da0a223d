//! Characters, with their typographic variants folded into one form.

/// The folded characters of a text: lower case, narrow, and with Hangul composed.
#[derive(Clone)]
pub(super) struct Folded<'t> {
    chars: core::str::Chars<'t>,
    len: usize,
}

impl<'t> Folded<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { chars: text.chars(), len: text.len() }
    }

    /// The index in the text of the first byte not yet read.
    pub fn offset(&self) -> usize {
        self.len - self.chars.as_str().len()
    }

    pub fn peek(&self) -> Option<char> {
        self.clone().next()
    }

    /// Takes the next character if it is one of `count` from `first`, and tells which.
    fn jamo(&mut self, first: u32, count: u32) -> Option<u32> {
        let index = u32::from(self.chars.clone().next()?).wrapping_sub(first);
        (index < count).then(|| {
            self.chars.next();
            index
        })
    }

    /// Unicode's composition of a Hangul syllable, which macOS stores as its letters.
    fn syllable(&mut self, lead: char) -> Option<char> {
        let vowel = self.jamo(0x1161, 21)?;
        let tail = self.jamo(0x11A8, 27).map_or(0, |tail| tail + 1);
        char::from_u32(0xAC00 + ((u32::from(lead) - 0x1100) * 21 + vowel) * 28 + tail)
    }
}

impl Iterator for Folded<'_> {
    type Item = char;

    #[inline]
    fn next(&mut self) -> Option<char> {
        Some(match self.chars.find(|&c| !is_invisible(c))? {
            '\r' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\t' | '"' | '\'' | '`' => ' ',
            c @ '\0'..='\x7F' => c.to_ascii_lowercase(),
            '‘'..='‟' | '«' | '»' | '＂' | '＇' | '｀' => ' ',
            wide @ '！'..='～' => {
                char::from((u32::from(wide) - 0xFEE0) as u8).to_ascii_lowercase()
            }
            '‐'..='―' | '−' => '-',
            '〜' | '∼' => '~',
            '、' => ',',
            lead @ '\u{1100}'..='\u{1112}' => self.syllable(lead).unwrap_or(lead),
            c if c.is_whitespace() => ' ',
            c => c,
        })
    }
}

/// Byte-order marks and the like, which come along with copied text and take no room.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}')
}
