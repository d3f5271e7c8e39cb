//! An undo history that keeps every version of a text. The versions share nearly all their memory.

use std::ops::Range;

use ranktreap::Rope;

struct Editor {
    text: Rope<char>,
    history: Vec<Rope<char>>,
}

impl Editor {
    fn replace(&mut self, selection: Range<usize>, new: &str) {
        self.history.push(self.text.clone()); // O(1), however long the text is
        self.text.replace_range(selection, new.chars().collect());
    }

    fn undo(&mut self) {
        if let Some(earlier) = self.history.pop() {
            self.text = earlier;
        }
    }

    fn show(&self) -> String {
        self.text.iter().map(|letter| *letter).collect()
    }
}

fn main() {
    let mut editor = Editor { text: "a red kite".chars().collect(), history: Vec::new() };
    editor.replace(2..5, "black");
    editor.replace(0..1, "the");
    assert_eq!(editor.show(), "the black kite");

    editor.undo();
    println!("After one undo: {}", editor.show());
}
