//! C source as words and signs, without its comments.

/// A name, a number, a quoted text, a whole directive, or one sign.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Where it starts in the source.
    pub offset: usize,
}

#[derive(Clone)]
pub struct Tokens<'a> {
    source: &'a str,
    offset: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, offset: 0 }
    }

    /// The next token's text, which is empty at the end.
    pub fn peek(&self) -> &'a str {
        self.clone().next().map_or("", |token| token.text)
    }

    /// Passes the next token if it is `text`.
    pub fn skip_over(&mut self, text: &str) -> bool {
        self.peek() == text && self.next().is_some()
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = self.source[self.offset..].trim_start();
            let (offset, first) = (self.source.len() - rest.len(), rest.chars().next()?);
            let line = || rest.split('\n').next().unwrap_or(rest);
            let comment = match rest.get(..2) {
                Some("//") => Some(line().len()),
                Some("/*") => Some(rest[2..].find("*/").map_or(rest.len(), |len| len + 4)),
                // MATLAB's and LaTeX's, which may stand above a plain list.
                _ if first == '%' && (offset == 0 || self.source[..offset].ends_with('\n')) => {
                    Some(line().len())
                }
                _ => None,
            };
            if let Some(len) = comment {
                self.offset = offset + len;
                continue;
            }
            let len = match first {
                '#' => line().split("/*").next().map_or(1, str::len),
                '"' | '\'' => quoted_len(rest, first),
                _ if is_in_word(first) => rest.find(|it| !is_in_word(it)).unwrap_or(rest.len()),
                _ => first.len_utf8(),
            };
            self.offset = offset + len;
            return Some(Token { text: &rest[..len], offset });
        }
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '.')
}

/// A quote that is never closed, such as an apostrophe in prose, ends with its line.
fn quoted_len(text: &str, quote: char) -> usize {
    let mut is_escaped = true;
    let end = text.find(|it| {
        let is_end = it == '\n' || (it == quote && !is_escaped);
        is_escaped = it == '\\' && !is_escaped;
        is_end
    });
    end.map_or(text.len(), |end| end + 1)
}
