//! `classdef` files, and the declarations that `properties` and `arguments` blocks share.

use super::{Parser, ends_statement};
use crate::ast::{
    Attribute, BinaryOperator, Class, DeclarationBlock, EnumerationMember, Expression,
    ExpressionKind, File, MethodBlock, Validated,
};
use crate::error::Result;
use crate::token::{Bracket, Keyword, TokenKind};

impl Parser<'_> {
    pub(super) fn class_file(&mut self) -> Result<File> {
        let mut class = Box::new(self.class_header()?);
        self.members(Keyword::EndClassdef, |parser| parser.class_section(&mut class))?;
        let mut local_functions = Vec::new();
        self.skip_separators()?;
        while self.at_keyword(Keyword::Function) {
            local_functions.extend(self.functions()?);
            self.skip_separators()?;
        }
        self.expect(TokenKind::EndOfInput)?;
        Ok(File::Class { class, local_functions })
    }

    fn class_header(&mut self) -> Result<Class> {
        let position = self.position();
        let help_before = self.comment_after_code();
        let attributes = self.section_attributes()?;
        let name = self.dotted_name()?;
        let mut superclasses = Vec::new();
        let mut joiner = BinaryOperator::Less;
        while self.eat(TokenKind::Operator(joiner))? {
            superclasses.push(self.dotted_name()?);
            joiner = BinaryOperator::And;
        }
        Ok(Class {
            name,
            attributes,
            superclasses,
            properties: Vec::new(),
            methods: Vec::new(),
            events: Vec::new(),
            enumeration: Vec::new(),
            help: help_before.or_else(|| self.comment_after_code()).unwrap_or_default(),
            position,
        })
    }

    fn class_section(&mut self, class: &mut Class) -> Result<()> {
        match self.text() {
            "properties" => class.properties.push(self.declaration_block(Keyword::EndProperties)?),
            "methods" => class.methods.push(self.method_block()?),
            "events" => {
                self.section_attributes()?;
                class.events.extend(self.members(Keyword::EndEvents, Self::identifier)?);
            }
            "enumeration" => {
                self.section_attributes()?;
                let members = self.members(Keyword::EndEnumeration, Self::enumeration_member)?;
                class.enumeration.extend(members);
            }
            _ => return Err(self.unexpected()),
        }
        Ok(())
    }

    /// The items of a section, and its `end`.
    fn members<T>(
        &mut self,
        end: Keyword,
        mut member: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut members = Vec::new();
        self.skip_separators()?;
        while !ends_statement(self.token.kind) {
            members.push(member(self)?);
            self.skip_separators()?;
        }
        self.expect_end(end)?;
        Ok(members)
    }

    /// Moves past the word that opens a section, and reads the attributes after it.
    fn section_attributes(&mut self) -> Result<Vec<Attribute>> {
        self.advance()?;
        Ok(self.optional_list(Bracket::Round, Self::attribute)?.unwrap_or_default())
    }

    fn attribute(&mut self) -> Result<Attribute> {
        let position = self.position();
        let implied = if self.eat(TokenKind::Not)? { "false" } else { "true" };
        let name = self.identifier()?;
        let implied = Expression { kind: ExpressionKind::Identifier(implied.into()), position };
        Ok(Attribute { name, value: self.initializer()?.unwrap_or(implied) })
    }

    pub(super) fn declaration_block(&mut self, end: Keyword) -> Result<DeclarationBlock> {
        let attributes = self.section_attributes()?;
        Ok(DeclarationBlock { attributes, entries: self.members(end, Self::validated)? })
    }

    fn validated(&mut self) -> Result<Validated> {
        let position = self.position();
        let name = self.dotted_name()?;
        let has_size = self.at(TokenKind::Open(Bracket::Round));
        let size = has_size.then(|| self.subscripts(Bracket::Round)).transpose()?;
        let class = self.at(TokenKind::Identifier).then(|| self.dotted_name()).transpose()?;
        let validators = self.optional_list(Bracket::Curly, Self::expression)?.unwrap_or_default();
        Ok(Validated { name, size, class, validators, default: self.initializer()?, position })
    }

    fn method_block(&mut self) -> Result<MethodBlock> {
        let attributes = self.section_attributes()?;
        let (mut functions, mut declared) = (Vec::new(), Vec::new());
        self.members(Keyword::EndMethods, |parser| {
            if parser.at_keyword(Keyword::Function) {
                functions.extend(parser.functions()?);
            } else {
                declared.push(parser.signature()?.name);
            }
            Ok(())
        })?;
        Ok(MethodBlock { attributes, functions, declared })
    }

    fn enumeration_member(&mut self) -> Result<EnumerationMember> {
        let name = self.identifier()?;
        let arguments = self.optional_list(Bracket::Round, Self::expression)?.unwrap_or_default();
        Ok(EnumerationMember { name, arguments })
    }

    fn optional_list<T>(
        &mut self,
        bracket: Bracket,
        item: fn(&mut Self) -> Result<T>,
    ) -> Result<Option<Vec<T>>> {
        self.at(TokenKind::Open(bracket)).then(|| self.list(bracket, item)).transpose()
    }
}
