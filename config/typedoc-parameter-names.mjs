import { Converter } from 'typedoc';

/** TypeDoc calls every destructured parameter `__namedParameters`. This names it after its type: a `Size` is `size`. */
export function load(app) {
  app.converter.on(Converter.EVENT_CREATE_SIGNATURE, (_, { parameters = [] }) => {
    for (const parameter of parameters.filter(({ name }) => name === '__namedParameters')) {
      const { name = 'options', typeArguments } = parameter.type;
      const type = ['Readonly', 'Pick', 'Omit', 'Partial'].includes(name) ? (typeArguments[0].name ?? 'options') : name;
      parameter.name = type[0].toLowerCase() + type.slice(1);
    }
  });
}
