import { graphql } from '../../../generated';

export const PictureQuery = graphql(`
  query PictureDetails($id: ID!) {
    picture(id: $id) {
      id
      name
      path
      url
      format
      size
      width
      height
      uploaderName
      uploadedAt
    }
  }
`);
