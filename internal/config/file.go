package config

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxFile is about thirty times the example with its comments, in bytes.
const maxFile = 64 << 10

// A reading is one pass over a file.
type reading struct {
	*Config
	lines  map[string]int // where each key was set
	faults []error
}

func (r *reading) fault(line int, problem string) {
	r.faults = append(r.faults, fmt.Errorf("%s:%d: %s", r.File, line, secret.ReplaceAllString(problem, "***")))
}

func (c *Config) readFile() []error {
	text, err := readText(c.File)
	if err != nil {
		return []error{fmt.Errorf("cannot read the settings: %w", err)}
	}
	r := reading{Config: c, lines: map[string]int{}}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		content := strings.TrimLeft(line, " \t")
		if content == "" || content[0] == '#' {
			lines[i] = ""
		} else if strings.Contains(line[:len(line)-len(content)], "\t") {
			r.fault(i+1, "a tab indents this line, which YAML forbids: use two spaces")
		}
	}
	if len(r.faults) > 0 {
		return r.faults
	}
	file, err := parser.ParseBytes([]byte(strings.Join(lines, "\n")), 0)
	var syntax yaml.Error
	switch {
	case errors.As(err, &syntax): // its own text quotes the lines around, tokens and all
		r.fault(syntax.GetToken().Position.Line, syntax.GetMessage()+`: check the indentation and quotes, and write each setting once, as "key: value"`)
	case err != nil:
		r.fault(1, "this is not YAML")
	default:
		for _, document := range file.Docs {
			r.section("", document.Body)
		}
	}
	return r.faults
}

// readText returns a file as UTF-8 with plain line ends, spaces and quotes, however it was saved.
func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxFile+1))
	if err != nil {
		return "", err
	}
	if len(raw) > maxFile {
		return "", fmt.Errorf("%s is over %d KB, so it is hardly a settings file", path, maxFile>>10)
	}
	unmarked := unicode.UTF8.NewDecoder()
	if len(raw) > 1 && (raw[0] == 0 || raw[1] == 0) {
		unmarked = unicode.UTF16(unicode.Endianness(raw[0] != 0), unicode.IgnoreBOM).NewDecoder()
	}
	raw, _, err = transform.Bytes(unicode.BOMOverride(unmarked), raw)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "“", `"`, "”", `"`, "\ufeff", "", "\u200b", "").Replace(string(raw)), err
}

func lineOf(node ast.Node) int { return node.GetToken().Position.Line }

func (r *reading) section(path string, node ast.Node) {
	mapping, isMapping := node.(*ast.MappingNode)
	if !isMapping {
		if node != nil && node.Type() != ast.NullType && node.Type() != ast.DirectiveType {
			r.fault(lineOf(node), fmt.Sprintf(`expected settings such as %s, each as "key: value" with a space after the colon`, nearest(path+"token").key))
		}
		return
	}
	for _, pair := range mapping.Values {
		key, line := path+pair.Key.GetToken().Value, lineOf(pair.Key)
		s, known := find(key)
		switch {
		case known && r.lines[s.key] != 0:
			r.fault(line, fmt.Sprintf("%s is set on line %d already: keep one", s.key, r.lines[s.key]))
		case known:
			r.lines[s.key] = line
			value, plain := flatten(pair.Value, s.key == "admins")
			if !plain {
				r.fault(line, s.key+" must be a plain value: put it in quotes, and check the indentation below it")
			} else if err := s.apply(r.Config, value); err != nil {
				r.fault(line, s.key+": "+err.Error())
			}
		case slices.ContainsFunc(settings, func(s setting) bool { return strings.HasPrefix(s.key, normal(key)+".") }):
			r.section(key+".", pair.Value)
		default:
			if inner, nested := pair.Value.(*ast.MappingNode); nested && len(inner.Values) > 0 {
				s = nearest(key + "." + inner.Values[0].Key.GetToken().Value)
			}
			r.fault(line, fmt.Sprintf("%q is no setting; did you mean %s?", key, s.key))
		}
	}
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
