//! The tree of variables that the client explores during one stop.
//!
//! A node holds the way to its value and not the value, which would go stale when the user assigns
//! something, and would keep an `onCleanup` from running.

use std::ops::Range;

use ottava_session::{Error, Inspector, Result, Value, Workspace};
use serde_json::{Value as Json, json};

use crate::members::{self, Member, Shape};
use crate::wire::Request;

/// For a client that asks for all the elements of a large array at once.
const MOST_LISTED: usize = 10_000;

/// A node's reference is its position, from 1.
#[derive(Default)]
pub struct Variables(Vec<Node>);

#[derive(Clone)]
struct Node {
    workspace: Workspace,
    root: Root,
    /// The position of each member on the way down from the root.
    steps: Vec<usize>,
    /// What names it, if it is part of a variable.
    expression: Option<String>,
}

#[derive(Clone)]
enum Root {
    /// The node stands for the whole workspace.
    Scope,
    Variable(String),
    Computed(Value),
}

impl Variables {
    pub fn scopes(&mut self, workspace: Workspace) -> Json {
        let reference = self.add(Node::new(workspace, Root::Scope));
        json!({"scopes": [{
            "name": "Locals",
            "presentationHint": "locals",
            "variablesReference": reference,
            "expensive": false,
        }]})
    }

    pub fn list(&mut self, program: &mut Inspector, request: &Request) -> Result<Json> {
        let node = self.node(request)?;
        let start = request.number("start").unwrap_or(0);
        let count = request.number("count").filter(|&count| count > 0).unwrap_or(usize::MAX);
        let is_indexed = matches!(node.shape(program)?, Shape::Indexed(_));
        let count = match request.text("filter") {
            Ok(filter) if (filter == "indexed") != is_indexed => 0,
            _ => count.min(MOST_LISTED),
        };
        let members = node.members(program, start..start.saturating_add(count))?;
        let described = members.into_iter().zip(start..).map(|(member, position)| {
            let child = node.child(&member, position);
            let mut entry = self.describe(program, child, &member.value, "value");
            entry["name"] = member.label.into();
            entry
        });
        Ok(json!({"variables": described.collect::<Json>()}))
    }

    pub fn set(&mut self, program: &mut Inspector, request: &Request) -> Result<Json> {
        let (node, label) = (self.node(request)?, request.text("name")?);
        let (found, target) = match node.shape(program)? {
            // There may be too many elements to look through, and each label is an accessor.
            Shape::Indexed(_) => (None, node.expression.clone().map(|owner| owner + label)),
            _ => {
                let (child, _) = node.find(program, label)?;
                (Some(child.clone()), child.expression)
            }
        };
        let target =
            target.ok_or_else(|| Error::new("only a part of a variable can be changed"))?;
        // In parentheses, `[]` does not delete.
        program.run(node.workspace, &format!("{target} = ({});", request.text("value")?))?;
        let value = program.evaluate(node.workspace, &target)?;
        let changed =
            found.unwrap_or_else(|| Node::new(node.workspace, Root::Computed(value.clone())));
        Ok(self.describe(program, changed, &value, "value"))
    }

    pub fn evaluate(
        &mut self,
        program: &mut Inspector,
        workspace: Workspace,
        code: &str,
    ) -> Result<Json> {
        let value = program.evaluate(workspace, code)?;
        let node = Node::new(workspace, Root::Computed(value.clone()));
        Ok(self.describe(program, node, &value, "result"))
    }

    /// Finds `name.field...` without running it: the mouse may pass over `exit` or `clear`.
    pub fn look_up(
        &mut self,
        program: &mut Inspector,
        workspace: Workspace,
        chain: &str,
    ) -> Result<Json> {
        let scope = (Node::new(workspace, Root::Scope), Value::Undefined);
        let (node, value) =
            chain.split('.').try_fold(scope, |(node, _), name| node.find(program, name))?;
        Ok(self.describe(program, node, &value, "result"))
    }

    fn describe(
        &mut self,
        program: &mut Inspector,
        node: Node,
        value: &Value,
        field: &str,
    ) -> Json {
        let mut entry =
            json!({field: members::summary(program, value), "type": members::kind(value)});
        if let Some(expression) = &node.expression {
            entry["evaluateName"] = expression.clone().into();
        }
        let shape = Shape::of(value);
        if let Shape::Indexed(count) = shape {
            entry["indexedVariables"] = count.min(i32::MAX as usize).into();
        }
        entry["variablesReference"] =
            if let Shape::Leaf = shape { 0 } else { self.add(node) }.into();
        entry
    }

    fn add(&mut self, node: Node) -> usize {
        self.0.push(node);
        self.0.len()
    }

    fn node(&self, request: &Request) -> Result<Node> {
        let index = request.number("variablesReference").and_then(|number| number.checked_sub(1));
        let node = index.and_then(|index| self.0.get(index));
        node.cloned().ok_or_else(|| request.lacks("variablesReference"))
    }
}

impl Node {
    fn new(workspace: Workspace, root: Root) -> Self {
        let expression = if let Root::Variable(name) = &root { Some(name.clone()) } else { None };
        Self { workspace, root, steps: Vec::new(), expression }
    }

    /// `None` for a scope.
    fn value(&self, program: &mut Inspector) -> Result<Option<Value>> {
        let gone = || Error::new("it no longer exists");
        let mut value = match &self.root {
            Root::Scope => return Ok(None),
            Root::Variable(name) => program.variable(self.workspace, name).ok_or_else(gone)?,
            Root::Computed(value) => value.clone(),
        };
        for &step in &self.steps {
            value =
                members::members(program, &value, step..step + 1)?.pop().ok_or_else(gone)?.value;
        }
        Ok(Some(value))
    }

    fn shape(&self, program: &mut Inspector) -> Result<Shape> {
        Ok(self.value(program)?.as_ref().map_or(Shape::Named, Shape::of))
    }

    fn members(&self, program: &mut Inspector, wanted: Range<usize>) -> Result<Vec<Member>> {
        if let Some(value) = self.value(program)? {
            return members::members(program, &value, wanted);
        }
        let variables = program.variables(self.workspace).into_iter();
        let member =
            |(name, value): (String, _)| Member { label: name.clone(), accessor: name, value };
        Ok(variables.skip(wanted.start).take(wanted.len()).map(member).collect())
    }

    /// The variable, field, property or key with this label.
    fn find(&self, program: &mut Inspector, label: &str) -> Result<(Self, Value)> {
        let count = if let Shape::Named = self.shape(program)? { usize::MAX } else { 0 };
        let mut members = self.members(program, 0..count)?.into_iter().enumerate();
        let found = members.find(|(_, member)| member.label == label);
        let (position, member) =
            found.ok_or_else(|| Error::new(format!("'{label}' is not here")))?;
        Ok((self.child(&member, position), member.value))
    }

    fn child(&self, member: &Member, position: usize) -> Self {
        if let Root::Scope = self.root {
            return Self::new(self.workspace, Root::Variable(member.label.clone()));
        }
        let mut child = self.clone();
        child.steps.push(position);
        child.expression.iter_mut().for_each(|owner| owner.push_str(&member.accessor));
        child
    }
}
