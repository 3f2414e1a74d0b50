// Package yamlfile reads the YAML files that people edit: the settings and the languages.
package yamlfile

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding is the fault of text that is neither UTF-8 nor UTF-16 with a byte order mark.
var ErrEncoding = errors.New("the file is not in UTF-8: save it in that encoding")

// Garbled reports whether a text holds bytes that could not be decoded. In a comment they do no harm.
func Garbled(text string) bool { return strings.ContainsAny(text, "\ufffd\x00") }

// A Fault is what is wrong on one line. Unlike the library's errors it quotes no line, where a token could stand.
type Fault struct {
	Line    int
	Problem string
}

func (f *Fault) Error() string { return fmt.Sprintf("line %d: %s", f.Line, f.Problem) }

// aroundKey matches a key with the spaces around it, which are no-break ones when pasted from a page. A value keeps its own.
var aroundKey = regexp.MustCompile(`(?m)^[ \x{a0}]*([\w.-]+:|-)[ \x{a0}]+|^[ \x{a0}]*[\w.-]+:`)

// tabbedComment matches the tabs before a comment or on an empty line, which YAML allows and the library refuses.
var tabbedComment = regexp.MustCompile(`(?m)^ *\t[ \t]*(#|$)`)

// Parse returns the documents of a file of at most limit bytes, without the empty ones.
func Parse(file io.Reader, limit int) (documents []ast.Node, err error) {
	raw, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > limit {
		return nil, fmt.Errorf("the file is over %d KB, which is the most that it can be", limit>>10)
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(raw))
	if err != nil || strings.ContainsRune(text, 0) {
		return nil, ErrEncoding
	}
	// The library counts a Windows line end after a comment as two lines.
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	text = tabbedComment.ReplaceAllString(text, "$1")
	text = aroundKey.ReplaceAllStringFunc(text, func(key string) string { return strings.ReplaceAll(key, "\u00a0", " ") })
	if strings.HasPrefix(text, "```") {
		return nil, &Fault{1, "the lines with ``` were copied from a page, and are no YAML: take out both"}
	}
	parsed, err := parser.ParseBytes([]byte(text), 0)
	if err != nil {
		return nil, explain(err)
	}
	for _, document := range parsed.Docs {
		if document.Body != nil && document.Body.Type() != ast.NullType && document.Body.Type() != ast.DirectiveType {
			documents = append(documents, document.Body)
		}
	}
	return documents, nil
}

// An UnknownKey is a key that the struct which is decoded into does not have.
type UnknownKey struct {
	Line int
	// Path names it from the top, as in telegram.token.
	Path string
}

func (u *UnknownKey) Error() string { return fmt.Sprintf("line %d: %q is not known", u.Line, u.Path) }

// Decode fills a value from a document. It refuses a key that is repeated or, for a struct, unknown.
func Decode[T any](document ast.Node, into T) error {
	err := yaml.NodeToValue(document, into, yaml.Strict())
	if unknown, is := errors.AsType[*yaml.UnknownFieldError](err); is {
		for _, node := range ast.Filter(ast.MappingValueType, document) {
			if key := node.(*ast.MappingValueNode).Key; key.GetToken() == unknown.Token {
				return &UnknownKey{unknown.Token.Position.Line, strings.NewReplacer("$.", "", "'", "").Replace(key.GetPath())}
			}
		}
	}
	return explain(err)
}

func explain(err error) error {
	if syntax, is := errors.AsType[yaml.Error](err); is {
		const advice = `: indent with spaces, never a tab, close all quotes, ` +
			`and write each key once, as "key: value" with a space after the colon`
		return &Fault{syntax.GetToken().Position.Line, syntax.GetMessage() + advice}
	}
	return err
}
