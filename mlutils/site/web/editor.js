import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

// Tab is left unbound, so that the keyboard can leave an editor.
export function editor({ code, label, onEdit, onCheck, onFocus }) {
  const view = new EditorView({
    doc: code,
    extensions: [
      keymap.of([{ key: "Shift-Enter", run: () => (onCheck(), true) }, ...defaultKeymap, ...historyKeymap]),
      [python(), indentUnit.of("    "), indentOnInput(), syntaxHighlighting(classHighlighter)],
      [history(), lineNumbers(), bracketMatching(), EditorView.lineWrapping],
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.domEventObservers({ focus: onFocus }),
      EditorView.updateListener.of((update) => update.docChanged && onEdit()),
    ],
  });
  return {
    element: view.dom,
    get code() {
      return view.state.doc.toString();
    },
    set code(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },
  };
}
