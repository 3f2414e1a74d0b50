package rig

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
)

var listening = regexp.MustCompile(`(\w+\.listen)=(\S+)`)

// A Process is a running bot.
type Process struct {
	cmd   *exec.Cmd
	ended chan struct{}

	mu        sync.Mutex
	log       strings.Builder
	addresses map[string]string
}

// Environ returns this process's variables without its own settings, which must never reach a bot under test, and with others.
func Environ(env ...string) []string {
	isSetting := func(variable string) bool {
		return strings.HasPrefix(strings.ToUpper(variable), "GATEHOUSE_") || strings.HasPrefix(variable, "GOGC=")
	}
	own := slices.DeleteFunc(os.Environ(), isSetting)
	return append(own, env...)
}

// Start runs a program in a folder, and returns once it has logged that it is serving.
func Start(dir string, env []string, program string, args ...string) (*Process, error) {
	p := &Process{cmd: exec.Command(program, args...), ended: make(chan struct{}), addresses: map[string]string{}}
	p.cmd.Dir, p.cmd.Env = dir, Environ(env...)
	output, err := p.cmd.StderrPipe()
	if err != nil {
		return nil, err
	}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	serving := make(chan struct{})
	go p.read(output, sync.OnceFunc(func() { close(serving) }))
	select {
	case <-serving:
		return p, nil
	case <-p.ended:
		return p, fmt.Errorf("the bot ended at its start:\n%s", p.Log())
	}
}

func (p *Process) read(output io.Reader, serving func()) {
	defer close(p.ended)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		p.mu.Lock()
		p.log.WriteString(lines.Text() + "\n")
		if found := listening.FindStringSubmatch(lines.Text()); found != nil {
			p.addresses[found[1]] = found[2]
		}
		p.mu.Unlock()
		if strings.Contains(lines.Text(), "msg=serving") {
			serving()
		}
	}
	_ = p.cmd.Wait() // Wait gives the exit code
}

// ID returns the process id.
func (p *Process) ID() int { return p.cmd.Process.Pid }

// Log returns what the process has logged.
func (p *Process) Log() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.String()
}

// Address returns where a setting such as "ops.listen" came to listen.
func (p *Process) Address(setting string) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.addresses[setting]
}

// Metric returns a value of /metrics, summed over its labels, or 0.
func (p *Process) Metric(name string) (sum float64) {
	response, err := http.Get("http://" + p.Address("ops.listen") + "/metrics")
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if line := lines.Text(); strings.HasPrefix(line, name+" ") || strings.HasPrefix(line, name+"{") {
			value, _ := strconv.ParseFloat(line[strings.LastIndex(line, " ")+1:], 64) // the format is Prometheus's
			sum += value
		}
	}
	return sum
}

// Wait returns the exit code, once the process has ended.
func (p *Process) Wait() int {
	<-p.ended
	return p.cmd.ProcessState.ExitCode()
}

// Kill ends the process with SIGKILL.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // it may have ended
	p.Wait()
}

// Stop ends the process with SIGTERM, and returns its exit code.
func (p *Process) Stop() int {
	if p.cmd.Process.Signal(syscall.SIGTERM) != nil {
		p.Kill() // a system without the signal
	}
	return p.Wait()
}
