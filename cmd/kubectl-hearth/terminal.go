package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/term"
	"k8s.io/apimachinery/pkg/util/duration"
)

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// colour is an ANSI code.
type colour int

const (
	red colour = iota + 31
	green
	yellow
)

func (c colour) paint(w io.Writer, text string) string {
	if !isTerminal(w) || os.Getenv("NO_COLOR") != "" {
		return text
	}
	return fmt.Sprintf("\x1b[%dm%s\x1b[0m", c, text)
}

// printable keeps what a tenant's webhook has said from steering the reader's terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// say is for people, and so goes to standard error.
func (p *plugin) say(line string) { fmt.Fprintln(p.ErrOut, printable(line)) }

// progress prints each step once. On a terminal, a spinner shows that it is still waiting.
type progress struct {
	out   io.Writer
	start time.Time
	last  string
	turns int
}

func (p *progress) step(text string) {
	if text != p.last {
		p.clear()
		fmt.Fprintf(p.out, "%6.1fs  %s\n", time.Since(p.start).Seconds(), printable(text))
		p.last = text
	}
}

func (p *progress) spin() {
	if p.turns++; isTerminal(p.out) {
		fmt.Fprintf(p.out, "\r%6.1fs  %c", time.Since(p.start).Seconds(), `|/-\`[p.turns%4])
	}
}

func (p *progress) clear() {
	if isTerminal(p.out) {
		fmt.Fprint(p.out, "\r\x1b[K")
	}
}

// consent is the flag of a command that asks before it acts.
type consent bool

func (c *consent) addTo(command *cobra.Command) {
	command.Flags().BoolVarP((*bool)(c), "yes", "y", false, "Do not ask for confirmation.")
}

func (p *plugin) confirm(ctx context.Context, given consent, consequence string) error {
	if given {
		return nil
	}
	fmt.Fprintf(p.ErrOut, "%s\nGo on? [y/N] ", consequence)
	answers := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(p.In).ReadString('\n')
		answers <- cleanName(line)
	}()
	select {
	case answer := <-answers:
		if answer == "y" || answer == "yes" {
			return nil
		}
	case <-ctx.Done():
	}
	fmt.Fprintln(p.ErrOut)
	return withNext(errors.New("not confirmed, so nothing has changed"), "Answer yes, or pass --yes.")
}

// jsonFlag is --output, for commands whose only other format is the one for people.
type jsonFlag bool

func (j *jsonFlag) addTo(command *cobra.Command) {
	command.Flags().FuncP("output", "o", "Print `json` in place of text.", func(format string) error {
		if *j = cleanName(format) == "json"; !*j {
			return errors.New("the only format is json")
		}
		return nil
	})
}

func printJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// relative words a time as kubectl words an age.
func relative(t time.Time) string {
	if left := time.Until(t); left > 0 {
		return "in " + duration.HumanDuration(left)
	}
	return duration.HumanDuration(time.Since(t)) + " ago"
}

func megabytes(bytes int64) string { return fmt.Sprintf("%.2f MB", float64(bytes)/1e6) }
