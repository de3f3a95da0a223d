//! Where a caller's pointers become references.
//!
//! A function takes its outputs first and then its inputs, and each is checked against the outputs
//! before it. So the references are sound even if the arguments overlap, and a function that writes
//! only after its last `?` changes nothing when it fails.

use core::cell::Cell;
use core::ffi::c_char;
use core::fmt::Display;
use core::mem::MaybeUninit;
use core::{ptr, slice};

use rummicore::packed::Source;
use rummicore::table::{self, BytesError, Table};
use rummicore::tile::Tile;

use crate::bytes::rummi_span;
use crate::message::{self, rummi_message};
use crate::status::*;

pub(crate) type Result<T = ()> = core::result::Result<T, rummi_status>;

/// `RUMMI_TO_NUL`, which the header defines itself, as it depends on the width of `size_t`.
const TO_NUL: usize = usize::MAX;

const MAX_OUTPUTS: usize = 4;

/// One call from C. The `name`s are those of its arguments, for messages.
pub(crate) struct Call {
    message: Cell<*mut rummi_message>,
    /// How long the message is, once it has been written.
    said: Cell<Option<usize>>,
    /// Where each output starts and ends. The first is the message.
    outputs: [Cell<(usize, usize)>; MAX_OUTPUTS],
    output_count: Cell<usize>,
    has_inputs: Cell<bool>,
}

impl Call {
    /// Runs the body of a function. `message` may be null.
    #[inline(always)]
    pub unsafe fn run(
        message: *mut rummi_message,
        body: impl FnOnce(&Self) -> Result,
    ) -> rummi_status {
        let call = Self::new(message);
        #[cfg(feature = "std")]
        let result = std::panic::catch_unwind(core::panic::AssertUnwindSafe(|| body(&call)))
            .unwrap_or_else(|_| Err(call.fail(RUMMI_INTERNAL_ERROR, &"rummicore has a bug")));
        #[cfg(not(feature = "std"))]
        let result = body(&call);
        call.finish(result)
    }

    /// Leaves the message empty if the call has said nothing.
    fn finish(&self, result: Result) -> rummi_status {
        if let (None, Some(text)) = (self.said.get(), self.text_of_message()) {
            text[0].write(0);
        }
        result.err().unwrap_or(RUMMI_OK)
    }

    #[allow(clippy::mut_from_ref)] // Each caller is done with it before it returns.
    fn text_of_message(&self) -> Option<&mut message::Text> {
        // SAFETY: `run` was promised room for a message, and no argument overlaps it.
        unsafe { self.message.get().cast::<message::Text>().as_mut() }
    }

    fn new(message: *mut rummi_message) -> Self {
        let call = Self {
            message: Cell::new(message),
            said: Cell::new(None),
            outputs: Default::default(),
            output_count: Cell::new(1),
            has_inputs: Cell::new(false),
        };
        if !message.is_null() {
            let start = message.addr();
            call.outputs[0].set((start, start.saturating_add(size_of::<rummi_message>())));
        }
        call
    }

    /// Writes the message, if the caller wants one.
    #[inline]
    pub fn say(&self, words: &dyn Display) {
        self.said.set(None);
        self.add(words);
    }

    /// Writes more at the end of the message.
    #[inline]
    pub fn add(&self, words: &dyn Display) {
        if cfg!(feature = "messages")
            && let Some(text) = self.text_of_message()
        {
            let start = self.said.get().unwrap_or(0);
            self.said.set(Some(message::write(text, start, format_args!("{words}"))));
        }
    }

    #[cold]
    pub fn fail(&self, status: rummi_status, why: &dyn Display) -> rummi_status {
        self.say(why);
        status
    }

    #[cold]
    #[inline(never)]
    pub fn blame(&self, status: rummi_status, name: &str, why: &dyn Display) -> rummi_status {
        self.fail(status, &format_args!("{name}: {why}"))
    }

    fn check(&self, name: &str, start: usize, len: usize, align: usize) -> Result {
        let end = start.saturating_add(len);
        let overlaps = |output: &Cell<(usize, usize)>| {
            let (other_start, other_end) = output.get();
            start.max(other_start) < end.min(other_end)
        };
        let (status, why) = if start == 0 {
            (RUMMI_NULL_POINTER, "the pointer is null")
        } else if start & (align - 1) != 0 {
            (RUMMI_MISALIGNED, "the pointer is misaligned")
        } else if isize::try_from(len).is_err() || end == usize::MAX {
            (RUMMI_TOO_LARGE, "no memory is so long")
        } else if let Some(output) = self.outputs.iter().position(overlaps) {
            if output == 0 {
                // To write the message would be to spoil this argument.
                self.message.set(ptr::null_mut());
            }
            (RUMMI_OVERLAP, "it overlaps an output")
        } else {
            return Ok(());
        };
        Err(self.blame(status, name, &why))
    }

    /// Checks memory that will be written, and keeps later arguments off it.
    pub fn claim(&self, name: &str, start: *mut u8, len: usize, align: usize) -> Result {
        assert!(!self.has_inputs.get(), "outputs are taken before inputs");
        self.check(name, start.addr(), len, align)?;
        let index = self.output_count.replace(self.output_count.get() + 1);
        self.outputs[index].set((start.addr(), start.addr() + len));
        Ok(())
    }

    /// Copies the start of an argument, to learn how to take the rest.
    pub unsafe fn peek<T: Copy>(&self, name: &str, start: *const T) -> Result<T> {
        self.check(name, start.addr(), size_of::<T>(), align_of::<T>())?;
        Ok(start.read())
    }

    /// `T` must be valid as zero bytes.
    pub unsafe fn output<T>(&self, name: &str, start: *mut T) -> Result<Output<'_, T>> {
        self.claim(name, start.cast(), size_of::<T>(), align_of::<T>())?;
        Ok(Output(&mut *start.cast()))
    }

    pub unsafe fn optional_output<T>(
        &self,
        name: &str,
        start: *mut T,
    ) -> Result<Option<Output<'_, T>>> {
        if start.is_null() { Ok(None) } else { self.output(name, start).map(Some) }
    }

    pub unsafe fn input<T>(&self, name: &str, start: *const T) -> Result<&T> {
        self.array(name, start, 1).map(|one| &one[0])
    }

    pub unsafe fn array<T>(&self, name: &str, start: *const T, count: usize) -> Result<&[T]> {
        if count == 0 {
            return Ok(&[]);
        }
        self.has_inputs.set(true);
        self.check(name, start.addr(), count.saturating_mul(size_of::<T>()), align_of::<T>())?;
        Ok(slice::from_raw_parts(start, count))
    }

    pub unsafe fn bytes(&self, name: &str, span: rummi_span) -> Result<&[u8]> {
        self.array(name, span.data, span.len)
    }

    /// For bytes that may change during the call, as those of a mapped file can.
    pub unsafe fn shared_bytes(&self, name: &str, span: rummi_span) -> Result<Source<'_>> {
        if span.len > 0 {
            self.check(name, span.data.addr(), span.len, 1)?;
        }
        Ok(Source::from_raw_parts(span.data, span.len))
    }

    pub unsafe fn text(&self, start: *const c_char, mut len: usize) -> Result<&str> {
        if len == TO_NUL {
            self.peek("text", start)?;
            len = (0..).take_while(|&index| *start.add(index) != 0).count();
        }
        str::from_utf8(self.array("text", start.cast(), len)?).map_err(|error| {
            let why = format_args!("the text is not UTF-8 at byte {}", error.valid_up_to());
            self.fail(RUMMI_BAD_UTF8, &why)
        })
    }

    pub unsafe fn tiles(&self, name: &str, span: rummi_span) -> Result<&[Tile]> {
        table::tiles_from_bytes(self.tile_bytes(name, span)?).map_err(|e| self.bad_bytes(name, e))
    }

    pub unsafe fn table(&self, name: &str, span: rummi_span) -> Result<Table<'_>> {
        Table::from_bytes(self.tile_bytes(name, span)?).map_err(|e| self.bad_bytes(name, e))
    }

    unsafe fn tile_bytes(&self, name: &str, span: rummi_span) -> Result<&[u8]> {
        if span.len > table::MAX_TABLE_BYTES {
            return Err(self.bad_bytes(name, BytesError::TooLarge));
        }
        self.bytes(name, span)
    }

    fn bad_bytes(&self, name: &str, error: BytesError) -> rummi_status {
        let status = if error == BytesError::TooLarge { RUMMI_TOO_LARGE } else { RUMMI_BAD_TILE };
        self.blame(status, name, &error)
    }

    pub fn bad_enum(&self, name: &str, number: i32) -> rummi_status {
        self.blame(RUMMI_BAD_ENUM, name, &format_args!("{number} is none of its constants"))
    }

    pub fn too_small(&self, name: &str, needed: usize, given: usize) -> rummi_status {
        let why = format_args!("{needed} bytes are needed, and it has {given}");
        self.blame(RUMMI_BUFFER_TOO_SMALL, name, &why)
    }
}

/// The caller's room for a `T`.
pub(crate) struct Output<'c, T>(&'c mut MaybeUninit<T>);

impl<'c, T> Output<'c, T> {
    pub fn set(self, value: T) {
        self.0.write(value);
    }

    /// For filling in place, which spares the stack and leaves no stray bytes in the padding.
    pub fn zeroed(self) -> &'c mut T {
        // SAFETY: `Call::output` was promised that zero bytes are a `T`.
        unsafe {
            self.0.as_mut_ptr().write_bytes(0, 1);
            self.0.assume_init_mut()
        }
    }
}
