import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Advice } from '@three-skulls/shared/engine/bots';
import type { Prompt, TableConnection } from '../../connection/table-connection';

/** This person's prompt, held back until the screen has caught up with it. */
export interface Prompts {
  readonly prompt: ReadonlySignal<Prompt | null>;
  /** The server is asking, but the screen has not reached the question yet. */
  readonly heldBack: ReadonlySignal<boolean>;
  readonly sent: ReadonlySignal<unknown>;
  readonly advice: ReadonlySignal<Advice | null>;
  /** Reads the connection's current prompt and pause state. */
  sync(): void;
  answer(action: unknown): Promise<void>;
  takeHint(): Promise<void>;
}

interface Answer {
  readonly promptId: string;
  readonly action: unknown;
  /** The step by which the server had closed the prompt. */
  readonly closedAt: number;
}

export function createPrompts(connection: TableConnection, shownStep: ReadonlySignal<number>): Prompts {
  const open = signal<{ readonly prompt: Prompt; readonly since: number } | null>(null);
  const paused = signal(false);
  const answer = signal<Answer | null>(null);
  const hint = signal<{ readonly promptId: string; readonly advice: Advice } | null>(null);

  const heldBack = computed(() => open.value !== null && shownStep.value < open.value.since);
  const prompt = computed(() => {
    if (!open.value || heldBack.value || paused.value) return null;
    return answer.value?.promptId === open.value.prompt.id ? null : open.value.prompt;
  });

  return {
    prompt,
    heldBack,
    sent: computed(() => (answer.value && shownStep.value < answer.value.closedAt ? answer.value.action : null)),
    advice: computed(() => (hint.value && hint.value.promptId === prompt.value?.id ? hint.value.advice : null)),
    sync() {
      const asked = connection.prompt;
      const given = answer.peek();
      paused.value = connection.table.paused !== null;
      if (asked?.id !== open.peek()?.prompt.id) open.value = asked && { prompt: asked, since: connection.step };
      if (given?.closedAt === Infinity && given.promptId !== asked?.id) {
        answer.value = { ...given, closedAt: connection.step };
      }
    },
    async answer(action) {
      const promptId = prompt.peek()?.id;
      if (promptId === undefined) return;
      answer.value = { promptId, action, closedAt: Infinity };
      try {
        await connection.act(promptId, action);
      } catch (refusal) {
        if (answer.peek()?.promptId === promptId) answer.value = null;
        throw refusal;
      }
    },
    async takeHint() {
      const promptId = prompt.peek()?.id;
      if (promptId !== undefined) hint.value = { promptId, advice: await connection.hint() };
    },
  };
}
