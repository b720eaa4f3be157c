//! Generates the routines that initialise, copy and finalise records of one layout.
//!
//! Each is one record's worth of straight code inside a loop. Every field moves as one vector, and
//! one comparison tests the tags of all the plain fields. Arrays that were made by `repmat` or by
//! growth start with records that all hold the same references, so a first loop runs for as long as
//! that is so, and changes each count once for the whole stretch.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I8X16, I64};
use cranelift_codegen::ir::{
    self as clif, AbiParam, Block, ConstantData, InstBuilder, MemFlagsData, Signature,
};
use cranelift_codegen::isa::CallConv;
use cranelift_frontend::FunctionBuilder;
use ottava_code_cache::CodeCache;
use ottava_value::routines::{self, Entry, Generator, Operation, Routine, Shape};
use ottava_value::{Tag, Value, memory};

use crate::Options;
use crate::backend::Assembler;

/// The generic routine takes about twenty times as long over this many records as generating does.
const RECORDS_BEFORE_GENERATING: usize = 1 << 20;
const WORD: MemFlagsData = MemFlagsData::trusted();
/// A value is aligned only as a word is.
const VECTOR: MemFlagsData = MemFlagsData::new().with_notrap();

pub struct RecordCompiler {
    cache: CodeCache,
    /// Its own, because a record may be freed in the middle of another compilation.
    assembler: RefCell<Option<Assembler>>,
    verifies: Cell<bool>,
    generated: Cell<usize>,
}

impl RecordCompiler {
    pub fn new(cache: CodeCache) -> Rc<Self> {
        let (verifies, generated) = Default::default();
        Rc::new(Self { cache, assembler: RefCell::default(), verifies, generated })
    }

    /// Makes it the generator for this thread's layouts, if the options allow.
    pub fn configure(self: &Rc<Self>, options: &Options) {
        self.verifies.set(options.stress);
        let threshold = if options.stress { 0 } else { RECORDS_BEFORE_GENERATING };
        let generator = (options.enabled && options.records).then(|| Rc::downgrade(self) as _);
        routines::set_generator(generator, threshold);
    }

    /// How many routines it has generated.
    pub fn generated(&self) -> usize {
        self.generated.get()
    }
}

impl Generator for RecordCompiler {
    fn generate(&self, operation: Operation, shape: Shape) -> Option<Routine> {
        let mut assembler = self.assembler.borrow_mut();
        let assembler = match &mut *assembler {
            Some(assembler) => assembler,
            None => assembler.insert(Assembler::new(true, self.verifies.get()).ok()?),
        };
        let convention = assembler.c_convention();
        let write = |builder: &mut FunctionBuilder| write(builder, convention, operation, shape);
        let (image, ()) = assembler.assemble(signature(convention, 3, 1), write).ok()?;
        let code = self.cache.install(&image.bytes).ok()?;
        self.generated.update(|count| count + 1);
        // SAFETY: the code has just been written for this operation and shape, with that signature.
        unsafe {
            let entry = std::mem::transmute::<usize, Entry>(code.address());
            Some(Routine::new(operation, shape, entry, code))
        }
    }
}

fn signature(convention: CallConv, parameters: usize, results: usize) -> Signature {
    let mut signature = Signature::new(convention);
    signature.params = vec![AbiParam::new(I64); parameters];
    signature.returns = vec![AbiParam::new(I64); results];
    signature
}

/// # Safety
/// As for `drop_in_place`.
unsafe extern "C" fn free(value: *mut Value) {
    // SAFETY: passed on from the caller.
    unsafe { value.drop_in_place() }
}

fn write(builder: &mut FunctionBuilder, convention: CallConv, operation: Operation, shape: Shape) {
    let (entry, finish) = (builder.create_block(), builder.create_block());
    builder.append_block_params_for_function_params(entry);
    let done = builder.append_block_param(finish, I64);
    builder.switch_to_block(entry);
    let &[source, target, length] = builder.block_params(entry) else {
        unreachable!("see its signature")
    };
    let value_size = builder.ins().iconst(I64, i64::from(memory::VALUE_SIZE));
    let end = builder.ins().imul(length, value_size);
    let mut writer = Writer { builder, convention, operation, shape, source, target, end, finish };
    match operation {
        Operation::Initialise => writer.repeat_record(),
        Operation::Copy | Operation::Finalise => {
            let start = writer.alike_records();
            writer.each_record(start);
        }
    }
    builder.switch_to_block(finish);
    let done = builder.ins().udiv(done, value_size);
    builder.ins().return_(&[done]);
}

/// Positions in the source and the target are counted in bytes.
struct Writer<'a, 'b> {
    builder: &'a mut FunctionBuilder<'b>,
    convention: CallConv,
    operation: Operation,
    shape: Shape,
    source: clif::Value,
    target: clif::Value,
    end: clif::Value,
    /// It takes the position that has been reached, and returns.
    finish: Block,
}

impl Writer<'_, '_> {
    fn repeat_record(&mut self) {
        let (start, fields) = (self.word(0), self.load(self.source));
        let strays = self.strays(&fields);
        self.leave_if_any(strays, self.finish, start);
        let records = self.records_in(self.end);
        self.add_to_counts(self.source, records);
        self.walk(start, self.finish, |writer, position| writer.store(position, &fields));
    }

    /// Handles the records that hold the same references as the first, and returns where to go on.
    fn alike_records(&mut self) -> clif::Value {
        let start = self.word(0);
        if self.shape.counted == 0 {
            return start;
        }
        let (first, after) = (self.load(self.source), self.builder.create_block());
        let mut reached = self.builder.append_block_param(after, I64);
        self.walk(start, after, |writer, position| {
            let record = writer.builder.ins().iadd(writer.source, position);
            let fields = writer.load(record);
            let mut surprises = writer.strays(&fields);
            for field in writer.counted_fields() {
                let difference = writer.builder.ins().bxor(fields[field], first[field]);
                surprises = writer.builder.ins().bor(surprises, difference);
            }
            writer.leave_if_any(surprises, after, position);
            writer.store(position, &fields);
        });
        self.builder.switch_to_block(after);
        if self.operation == Operation::Copy {
            let records = self.records_in(reached);
            self.add_to_counts(self.source, records);
            return reached;
        }
        // The last of them is left over, since only it can hold the last reference to anything.
        let stride = self.stride();
        let at_least_one = self.builder.ins().umax(reached, stride);
        reached = self.builder.ins().isub(at_least_one, stride);
        let records = self.records_in(reached);
        let change = self.builder.ins().ineg(records);
        self.add_to_counts(self.source, change);
        reached
    }

    fn each_record(&mut self, start: clif::Value) {
        let (finish, is_done) =
            (self.finish, self.builder.ins().icmp(IntCC::Equal, start, self.end));
        self.leave_if(is_done, finish, start);
        self.walk(start, finish, |writer, position| {
            let record = writer.builder.ins().iadd(writer.source, position);
            let fields = writer.load(record);
            let strays = writer.strays(&fields);
            writer.leave_if_any(strays, finish, position);
            writer.store(position, &fields);
            if writer.operation == Operation::Copy {
                let one = writer.word(1);
                writer.add_to_counts(record, one);
            } else {
                writer.release_fields(record);
            }
        });
    }

    /// Runs `body` for each record from `start`, which is before the end, and then goes to `after`.
    fn walk(
        &mut self,
        start: clif::Value,
        after: Block,
        body: impl FnOnce(&mut Self, clif::Value),
    ) {
        let header = self.builder.create_block();
        let position = self.builder.append_block_param(header, I64);
        self.builder.ins().jump(header, &[start.into()]);
        self.builder.switch_to_block(header);
        body(self, position);
        let stride = self.stride();
        let next = self.builder.ins().iadd(position, stride);
        let has_more = self.builder.ins().icmp(IntCC::UnsignedLessThan, next, self.end);
        self.builder.ins().brif(has_more, header, &[next.into()], after, &[self.end.into()]);
    }

    /// Cranelift removes the loads whose results go unused.
    fn load(&mut self, record: clif::Value) -> Vec<clif::Value> {
        let load = |field| self.builder.ins().load(I8X16, VECTOR, record, offset_of(field));
        (0..self.shape.width).map(load).collect()
    }

    fn store(&mut self, position: clif::Value, fields: &[clif::Value]) {
        if self.operation != Operation::Finalise {
            let record = self.builder.ins().iadd(self.target, position);
            for (field, &value) in fields.iter().enumerate() {
                self.builder.ins().store(VECTOR, value, record, offset_of(field));
            }
        }
    }

    /// A vector that is all zero unless a plain field holds a counted reference.
    fn strays(&mut self, fields: &[clif::Value]) -> clif::Value {
        let plain = (0..fields.len()).filter(|&field| !is_counted(self.shape, field));
        let plain: Vec<_> = plain.map(|field| fields[field]).collect();
        let Some(highest) = plain.into_iter().reduce(|a, b| self.builder.ins().umax(a, b)) else {
            return self.vector([0; 16]);
        };
        let mut limits = [u8::MAX; 16];
        limits[memory::TAG as usize] = Tag::FIRST_COUNTED as u8 - 1;
        let limits = self.vector(limits);
        self.builder.ins().usub_sat(highest, limits)
    }

    fn add_to_counts(&mut self, record: clif::Value, change: clif::Value) {
        self.for_each_reference(record, |writer, _, pointer, count, next| {
            let changed = writer.builder.ins().iadd(count, change);
            writer.builder.ins().store(WORD, changed, pointer, memory::COUNT);
            writer.builder.ins().jump(next, &[]);
        });
    }

    fn release_fields(&mut self, record: clif::Value) {
        let free_signature = self.builder.import_signature(signature(self.convention, 1, 0));
        self.for_each_reference(record, |writer, field, pointer, count, next| {
            let (one, offset) = (writer.word(1), writer.word(offset_of(field).into()));
            let (address, builder) = (writer.word(free as *const () as i64), &mut *writer.builder);
            let (last, shared) = (builder.create_block(), builder.create_block());
            builder.set_cold_block(last);
            let is_last = builder.ins().icmp(IntCC::Equal, count, one);
            builder.ins().brif(is_last, last, &[], shared, &[]);
            builder.switch_to_block(last);
            let value = builder.ins().iadd(record, offset);
            builder.ins().call_indirect(free_signature, address, &[value]);
            builder.ins().jump(next, &[]);
            builder.switch_to_block(shared);
            let lowered = builder.ins().isub(count, one);
            builder.ins().store(WORD, lowered, pointer, memory::COUNT);
            builder.ins().jump(next, &[]);
        });
    }

    /// `visit` gets the field, its pointer, its count and the block to go on to. A field that has
    /// once held a reference may hold a scalar now, and is then passed over.
    fn for_each_reference(
        &mut self,
        record: clif::Value,
        visit: impl Fn(&mut Self, usize, clif::Value, clif::Value, Block),
    ) {
        for field in self.counted_fields() {
            let (first, builder) = (self.word(Tag::FIRST_COUNTED as i64), &mut *self.builder);
            let (counted, next) = (builder.create_block(), builder.create_block());
            let tag = builder.ins().load(I64, WORD, record, offset_of(field) + memory::TAG);
            let is_counted = builder.ins().icmp(IntCC::UnsignedGreaterThanOrEqual, tag, first);
            builder.ins().brif(is_counted, counted, &[], next, &[]);
            builder.switch_to_block(counted);
            let pointer = builder.ins().load(I64, WORD, record, offset_of(field) + memory::PAYLOAD);
            let count = builder.ins().load(I64, WORD, pointer, memory::COUNT);
            visit(self, field, pointer, count, next);
            self.builder.switch_to_block(next);
        }
    }

    fn counted_fields(&self) -> impl Iterator<Item = usize> + use<> {
        let shape = self.shape;
        (0..shape.width).filter(move |&field| is_counted(shape, field))
    }

    fn leave_if_any(&mut self, vector: clif::Value, out: Block, position: clif::Value) {
        let is_any = self.builder.ins().vany_true(vector);
        self.leave_if(is_any, out, position);
    }

    fn leave_if(&mut self, condition: clif::Value, out: Block, position: clif::Value) {
        let next = self.builder.create_block();
        self.builder.ins().brif(condition, out, &[position.into()], next, &[]);
        self.builder.switch_to_block(next);
    }

    fn records_in(&mut self, bytes: clif::Value) -> clif::Value {
        let stride = self.stride();
        self.builder.ins().udiv(bytes, stride)
    }

    fn stride(&mut self) -> clif::Value {
        self.word(offset_of(self.shape.width).into())
    }

    fn word(&mut self, word: i64) -> clif::Value {
        self.builder.ins().iconst(I64, word)
    }

    fn vector(&mut self, bytes: [u8; 16]) -> clif::Value {
        let constant = self.builder.func.dfg.constants.insert(ConstantData::from(&bytes[..]));
        self.builder.ins().vconst(I8X16, constant)
    }
}

fn is_counted(shape: Shape, field: usize) -> bool {
    shape.counted >> field & 1 != 0
}

fn offset_of(field: usize) -> i32 {
    field as i32 * memory::VALUE_SIZE
}
