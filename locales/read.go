package locales

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxFile is over ten times the largest built-in file, in bytes.
const maxFile = 1 << 20

// aroundKey matches a key with the spaces around it, which are no-break ones when pasted from a page. A text keeps its own.
var aroundKey = regexp.MustCompile(`(?m)^[ \x{a0}]*[\w.-]+:[ \x{a0}]*`)

// An entry is a message, with the file and key that it stands under.
type entry struct {
	message   Message
	file, key string
}

func (e entry) fault(format string, args ...any) error {
	return fmt.Errorf("%s: %s: %w", e.file, e.key, fmt.Errorf(format, args...))
}

// A reader collects one language's messages, and goes on past a fault.
type reader struct {
	lang    Lang
	entries map[string]entry
	faults  []error
}

func (r *reader) messages() map[string]Message {
	messages := make(map[string]Message, len(r.entries))
	for id, e := range r.entries {
		messages[id] = e.message
	}
	return messages
}

// hidden reports whether a file or folder is a tool's own, such as .git.
func hidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

func isYAML(name string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(name)))
}

// readFolder reads the YAML files of a folder, if there is one.
func (r *reader) readFolder(files fs.FS, folder string) {
	listing, err := fs.ReadDir(files, folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		r.faults = append(r.faults, err)
	}
	for _, file := range listing {
		if hidden(file.Name()) || !isYAML(file.Name()) {
			continue
		}
		name := path.Join(folder, file.Name())
		if err := r.readFile(files, name); err != nil {
			r.faults = append(r.faults, fmt.Errorf("%s: %w", name, err))
		}
	}
}

func (r *reader) readFile(files fs.FS, name string) error {
	source, err := readText(files, name)
	if err != nil {
		return err
	}
	for documents := yaml.NewDecoder(bytes.NewReader(source)); ; {
		var tree map[string]any
		err := documents.Decode(&tree)
		var syntax yaml.Error
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.As(err, &syntax):
			return fmt.Errorf(`line %d: %s: indent with spaces, and write each key once, as key: "text"`, syntax.GetToken().Position.Line, syntax.GetMessage())
		case err != nil:
			return err
		}
		for _, key := range slices.Sorted(maps.Keys(tree)) {
			r.add(entry{file: name, key: key}, tree[key])
		}
	}
}

// readText returns a file as UTF-8 with plain line ends.
func readText(files fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(files, name); err == nil && info.Size() > maxFile {
		return nil, fmt.Errorf("the file is over %d KB: split it", maxFile>>10)
	}
	raw, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	raw, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil || !utf8.Valid(raw) || bytes.IndexByte(raw, 0) >= 0 {
		return nil, errors.New("the file is not in UTF-8: save it in that encoding")
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(string(raw))
	return []byte(aroundKey.ReplaceAllStringFunc(text, func(key string) string { return strings.ReplaceAll(key, "\u00a0", " ") })), nil
}

func (r *reader) add(at entry, node any) {
	switch node := node.(type) {
	case nil: // not translated yet
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(node)) {
			r.add(entry{file: at.file, key: at.key + "." + key}, node[key])
		}
	case string:
		r.addMessage(at, strings.TrimRight(node, "\n"))
	default:
		r.faults = append(r.faults, at.fault("this is not a text: put it in quotes"))
	}
}

func (r *reader) addMessage(e entry, source string) {
	id := strings.TrimSuffix(path.Base(e.file), path.Ext(e.file)) + "." + e.key
	if other, taken := r.entries[id]; taken {
		r.faults = append(r.faults, e.fault("this is defined twice, also in %s", other.file))
		return
	}
	var err error
	e.message, err = parse(source, r.lang)
	if err != nil {
		r.faults = append(r.faults, e.fault("%w", err))
		return
	}
	if r.entries == nil {
		r.entries = map[string]entry{}
	}
	r.entries[id] = e
}
