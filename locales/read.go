package locales

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"gatehouse/internal/yamlfile"
)

// maxFile is over ten times the largest built-in file, in bytes.
const maxFile = 1 << 20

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
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	documents, err := yamlfile.Parse(file, maxFile)
	for _, document := range documents {
		var tree map[string]any
		if err := yamlfile.Decode(document, &tree); err != nil {
			return err
		}
		for _, key := range slices.Sorted(maps.Keys(tree)) {
			r.add(entry{file: name, key: key}, tree[key])
		}
	}
	return err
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
	if yamlfile.Garbled(source) {
		err = yamlfile.ErrEncoding
	}
	if err != nil {
		r.faults = append(r.faults, e.fault("%w", err))
		return
	}
	if r.entries == nil {
		r.entries = map[string]entry{}
	}
	r.entries[id] = e
}
