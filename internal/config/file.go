package config

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"gatehouse/internal/yamlfile"
)

// maxFile is about twenty times the example with its comments, in bytes.
const maxFile = 64 << 10

// A written value is what a file has under one key.
type written struct{ node ast.Node }

// UnmarshalYAML implements yaml.NodeUnmarshaler. The node keeps the line, and the digits of a long id.
func (w *written) UnmarshalYAML(node ast.Node) error {
	w.node = node
	return nil
}

// schema is the struct that the library decodes a file into. It has a field for each setting, in order and under
// its whole name, and then one for each section, which holds that section's settings again.
var schema, sectioned = func() (reflect.Type, map[string][]int) {
	field := func(number int, key string, holds reflect.Type) reflect.StructField {
		return reflect.StructField{Name: fmt.Sprint("F", number), Type: holds, Tag: reflect.StructTag(`yaml:"` + key + `"`)}
	}
	var top []reflect.StructField
	sections, places := map[string][]reflect.StructField{}, map[string][]int{}
	for i, s := range settings {
		top = append(top, field(i, s.key, reflect.TypeFor[written]()))
		if section, key, nested := strings.Cut(s.key, "."); nested {
			sections[section] = append(sections[section], field(i, key, reflect.TypeFor[written]()))
		}
	}
	for section, fields := range sections {
		for i, inner := range fields {
			places[section+"."+inner.Tag.Get("yaml")] = []int{len(top), i}
		}
		top = append(top, field(len(top), section, reflect.StructOf(fields)))
	}
	return reflect.StructOf(top), places
}()

func (c *Config) readFile() (faults []error) {
	file, err := os.Open(c.File)
	if err != nil {
		return []error{fmt.Errorf("cannot read the settings: %w", err)}
	}
	defer file.Close()
	documents, err := yamlfile.Parse(file, maxFile)
	if err != nil {
		return []error{c.placed(err)}
	}
	lines := map[string]int{} // where each key was set
	for _, document := range documents {
		lowerKeys(document)
		decoded := reflect.New(schema)
		if err := yamlfile.Decode(document, decoded.Interface()); err != nil {
			faults = append(faults, c.placed(err))
			continue
		}
		for i, s := range settings {
			for _, place := range [][]int{{i}, sectioned[s.key]} {
				value, _ := reflect.TypeAssert[written](decoded.Elem().FieldByIndex(place))
				if value.node == nil {
					continue
				}
				line := value.node.GetToken().Position.Line
				if err := s.read(c, value.node, lines[s.key]); err != nil {
					faults = append(faults, c.placed(&yamlfile.Fault{Line: line, Problem: s.key + ": " + err.Error()}))
				}
				lines[s.key] = line
			}
		}
	}
	return faults
}

// read applies a file's value, unless an earlier line has set it.
func (s setting) read(c *Config, node ast.Node, earlier int) error {
	value, plain := flatten(node, s.key == "admins")
	switch {
	case earlier != 0:
		return fmt.Errorf("it is set on line %d already: keep one", earlier)
	case !plain:
		return errors.New("it must be a plain value: put it in quotes, and check the indentation below it")
	case yamlfile.Garbled(value):
		return yamlfile.ErrEncoding
	}
	return s.apply(c, value)
}

// lowerKeys lets a key be written in any letter case, and with - for _.
func lowerKeys(document ast.Node) {
	for _, pair := range ast.Filter(ast.MappingValueType, document) {
		if key, plain := pair.(*ast.MappingValueNode).Key.(*ast.StringNode); plain {
			key.Value = strings.ReplaceAll(strings.ToLower(key.Value), "-", "_")
		}
	}
}

// placed returns an error with the file's name and line before it, and without what could be a token.
func (c *Config) placed(err error) error {
	if unknown, is := errors.AsType[*yamlfile.UnknownKey](err); is {
		problem := fmt.Sprintf("%q is no setting; did you mean %s?", unknown.Path, nearest(unknown.Path).key)
		err = &yamlfile.Fault{Line: unknown.Line, Problem: problem}
	}
	if fault, is := errors.AsType[*yamlfile.Fault](err); is {
		return fmt.Errorf("%s:%d: %s", c.File, fault.Line, secret.ReplaceAllString(fault.Problem, "***"))
	}
	return fmt.Errorf("%s: %s", c.File, secret.ReplaceAllString(err.Error(), "***"))
}

// flatten returns a value as its variable would hold it. Only a list may nest.
func flatten(node ast.Node, list bool) (value string, plain bool) {
	var parts []string
	switch node := node.(type) {
	case *ast.NullNode:
		return "", true
	case *ast.LiteralNode:
		return node.Value.Value, true
	case *ast.AnchorNode, *ast.AliasNode, *ast.TagNode:
		return "", false
	case *ast.SequenceNode:
		for _, entry := range node.Values {
			part, plain := flatten(entry, true)
			parts, list = append(parts, part), list && plain
		}
	case *ast.MappingNode:
		for _, pair := range node.Values {
			ids, plain := flatten(pair.Value, true)
			for id := range strings.SplitSeq(ids, ",") {
				parts, list = append(parts, pair.Key.GetToken().Value+":"+id), list && plain
			}
		}
	default:
		return node.GetToken().Value, true // as written, so a long id loses no digit
	}
	return strings.Join(parts, ","), list
}
